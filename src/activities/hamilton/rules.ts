import { defaultLabels } from "../../math/graphs/graph.ts";
import { hubbed, shares } from "../../math/graphs/hubbed.ts";
import { type Network, networkOf } from "../../math/graphs/network.ts";
import type { Random } from "../../math/random.ts";
import { InputError } from "../../text/input-error.ts";
import { isPossible, type Kind, kindOption } from "../kit/certificate/kinds.ts";
import { certificateRules } from "../kit/certificate/rules.ts";
import { booleanOption, choicesOption, withDefault } from "../options.ts";
import { aTour, cases, cut, cycle, dirac, leastSum, METHODS, ore, type Terms } from "./claims.ts";

export interface Options extends Terms {
  readonly kind?: Kind;
}

/** A tour can pass through a piece between each hub and the next. One piece more is one too many. */
function generate(order: number, random: Random, { closed, kind = "any" }: Options): Network {
  const extra = (closed ? 0 : 1) + (isPossible(kind, random) ? 0 : 1);
  const hubs = 2 + random.below(Math.max(1, Math.floor((order - 5) / 3)));
  const graph = hubbed(hubs, shares(order - hubs, hubs + extra, 1, random), random);
  return networkOf({ ...graph, labels: defaultLabels(order) });
}

export const rules = certificateRules<Options, Terms>({
  name: "hamilton",
  title: "Hamilton cycles",
  summary: "Visit every vertex once, or show why nobody can.",
  options: {
    closed: withDefault(booleanOption("Whether the route must end beside its start."), true),
    methods: withDefault(
      choicesOption("The ways in which the answer may be proved.", METHODS),
      METHODS,
    ),
    kind: kindOption("Whether a generated graph has such a route."),
  },
  examples: {
    Dodecahedron: { graph: "dodecahedron" },
    Petersen: { graph: "petersen" },
    Herschel: { graph: "herschel" },
    Octahedron: { graph: "octahedron", methods: "dirac" },
    "A path": { closed: false },
  },
  generator: {
    sizes: { least: 7, most: 30, usual: 11 },
    options: ["kind"],
    make: generate,
    like: () => ({ methods: METHODS }),
  },

  terms({ closed, methods }, board) {
    if (methods.join() === "ore" && leastSum(board) === Infinity) {
      throw new InputError(
        "Every two vertices are joined, so Ore’s theorem has no sum to ask for.",
      );
    }
    return { closed, methods };
  },
  task: (given) =>
    `Is there a ${given.closed ? "cycle" : "path"} that visits every vertex exactly once? Prove your answer.`,
  idea: (given) =>
    `Begin where the degree is small. A ${aTour(given)} uses two edges at each vertex that it passes through, so few choices are left there.`,
  claims: { cycle, dirac, ore, cut, cases },
});
