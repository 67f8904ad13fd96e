import { reachable, reversed } from "../../math/graphs/links.ts";
import type { Network } from "../../math/graphs/network.ts";
import type { Random } from "../../math/random.ts";
import { certificateRules } from "../kit/certificate/rules.ts";
import {
  checkWeights,
  endOf,
  endOption,
  isNegative,
  labelsFromSToT,
  refuseLinks,
  unitWeights,
  weightedMesh,
} from "../kit/graphs/weighted.ts";
import { choiceOption, OptionError } from "../options.ts";
import { largest, run, type Terms } from "./claims.ts";

export interface Options {
  readonly from?: string;
  readonly to?: string;
  readonly method?: "augmenting";
}

const WIDEST = 7;
/** Edges at the source and the sink are wider by this much, so that the least cut is seldom there. */
const EXTRA_AT_ENDS = 4;

function generate(order: number, random: Random): Network {
  const mesh = weightedMesh(order, WIDEST, false, random);
  const links = mesh.links.map(({ ends, weight }) => {
    const extra = ends[0] === 0 || ends[1] === order - 1 ? EXTRA_AT_ENDS : 0;
    return { ends, arrow: true, weight: String(Number(weight) + extra) };
  });
  const network = { ...mesh, labels: labelsFromSToT(order), links };
  const isWhole = [reachable(network, 0), reachable(reversed(network), order - 1)].every(
    ({ size }) => size === order,
  );
  return isWhole ? network : generate(order, random);
}

export const rules = certificateRules<Options, Terms>({
  name: "flow",
  title: "Flows and cuts",
  summary: "Send as much as possible through a network, and find the cut that stops more.",
  keeps: ["arrows", "weights", "repeats"],
  options: {
    from: endOption("The source. By default it is s, or else the first vertex."),
    to: endOption("The sink. By default it is t, or else the last vertex."),
    method: choiceOption("An algorithm that must be run by hand.", ["augmenting"]),
  },
  examples: {
    "Two ways round": { graph: "s@0,4 a@5,0 b@5,8 t@10,4 s->a:5 s->b:2 a->b:2 a->t:2 b->t:6" },
    "Augmenting paths": { method: "augmenting" },
    "Paths that share no edge": { graph: "cube", from: "a", to: "h" },
  },
  generator: {
    sizes: { least: 5, most: 20, usual: 7 },
    make: generate,
    like: () => ({ from: undefined, to: undefined }),
  },

  terms({ from, to, method }, board) {
    checkWeights(board);
    refuseLinks(board, isNegative, "has a negative capacity.");
    const ends = { from: endOf(board, "from", from), to: endOf(board, "to", to) };
    if (ends.from === ends.to) throw new OptionError("to", "the sink must not be the source.");
    return { ...ends, ...(method && { method }) };
  },
  task(given) {
    const { labels, from, to, method } = given;
    const how = method ? " by augmenting paths" : "";
    return `Send as much as you can from ${labels[from]} to ${labels[to]}${how}, and prove that no more can go.${unitWeights(given)}`;
  },
  idea: ({ labels, from, to }) =>
    `Fill one path at a time. A path may also go against an arrow that carries something, by sending less along it. When no path reaches ${labels[to]}, the vertices that can still be reached from ${labels[from]} are your cut.`,
  claims: { largest, run },
});
