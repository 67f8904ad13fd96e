import type { Drawing } from "../../math/graphs/drawing.ts";
import type { NetworkReading } from "../../math/graphs/formats/simple.ts";
import { defaultLabels } from "../../math/graphs/graph.ts";
import { drawn } from "../../math/graphs/layout/network.ts";
import { multigraph, type Network, networkOf } from "../../math/graphs/network.ts";
import { type Kind, kindOption } from "../kit/certificate/kinds.ts";
import { certificateRules } from "../kit/certificate/rules.ts";
import type { Puzzle } from "../kit/certificate/state.ts";
import { checkPlayable, LONGEST_GRAPH } from "../kit/graphs/common.ts";
import { loadNetworks } from "../kit/graphs/network-source.ts";
import { choicesOption, OptionError, textOption, withDefault } from "../options.ts";
import { cases, invariant, map } from "./claims.ts";
import {
  bothGraphs,
  firstGraph,
  METHODS,
  partnerOf,
  sideBySide,
  type Terms,
  together,
} from "./pairs.ts";

export interface Options {
  readonly other?: string;
  readonly kind?: Kind;
  readonly methods: Terms["methods"];
}

/** A first graph, and its partner if that was given too. */
type Reading = NetworkReading & { readonly other?: Network };

/** Each graph may come with a picture of its own. */
type Pictured = Puzzle<Terms> & { readonly pictures?: readonly (Drawing | null)[] };

const SIZES = { least: 6, most: 14, usual: 8 };

const plain = certificateRules<Options, Terms>({
  name: "isomorphism",
  title: "Isomorphism",
  summary: "Lay one graph on another, or show how they differ.",
  options: {
    other: textOption(
      "The second graph. By default it is generated, with the degrees of the first.",
      LONGEST_GRAPH,
    ),
    kind: kindOption("Whether a generated second graph is isomorphic to the first."),
    methods: withDefault(
      choicesOption("The ways in which the answer may be proved.", METHODS),
      METHODS,
    ),
  },
  examples: {
    "A pentagon and a star": { graph: "C5", other: "1@5,0 2@10,4 3@8,10 4@2,10 5@0,4 1-3-5-2-4-1" },
    "Prism and K3,3": { graph: "prism", other: "K3,3" },
    Petersen: { graph: "petersen", kind: "possible" },
    "Two trees": { graph: "a-b-c-d-e b-f", other: "1-2-3-4-5 3-6" },
  },
  generator: {
    sizes: SIZES,
    make: firstGraph,
    like: () => ({ other: undefined, methods: METHODS }),
  },
  terms: ({ methods }, { order }) => ({ split: order, methods }),
  task: () => "Are these two graphs isomorphic? Prove your answer.",
  idea: () =>
    "Look for short cycles in each graph. If they agree, pair two vertices that look alike, and work outwards.",
  claims: { map, invariant, cases },
});

export const rules: typeof plain = {
  ...plain,
  withGraph: (options, graph) => ({ ...plain.withGraph(options, graph), other: undefined }),

  async load(options, read): Promise<readonly Reading[]> {
    const firsts = await plain.load(options, read);
    const { other, kind, format } = options;
    // A file of just two graphs is one puzzle.
    const [second] =
      other === undefined
        ? firsts.slice(1)
        : await loadNetworks("other", other, { format }, read, []);
    if (other === undefined && firsts.length !== 2) return firsts;
    if (firsts.length === 0)
      throw new OptionError("other", "it needs “graph” or “src”, which gives the first graph.");
    if (kind) throw new OptionError("kind", "it cannot go with a second graph that is given.");
    const paired = other === undefined ? firsts.slice(0, 1) : firsts;
    return paired.map((first) => ({
      ...first,
      other: second.network,
      notices: [...first.notices, ...second.notices],
    }));
  },

  generate(options, inputs: readonly Reading[], random): Pictured {
    const chosen = inputs.length > 0 ? random.pick(inputs) : undefined;
    const first = chosen?.network ?? firstGraph(options.size ?? SIZES.usual, random);
    const second = chosen?.other ?? partnerOf(first, options.kind ?? "any", random);
    return {
      network: together(first, second),
      terms: { split: first.labels.length, methods: options.methods },
      pictures: [first.positions ?? null, second.positions ?? null],
    };
  },

  start({ network, terms, pictures = [] }: Pictured) {
    const board = { ...terms, ...network, ...multigraph(network) };
    checkPlayable(board, "This pair");
    const halves = bothGraphs(board).map((graph, side) => {
      const own = networkOf({ ...graph, labels: defaultLabels(graph.order) });
      return drawn({ ...own, positions: pictures[side] ?? undefined }).positions;
    });
    return plain.start({ network: { ...network, positions: sideBySide(halves) }, terms });
  },
};
