import { inRows } from "../../math/graphs/layout/rows.ts";
import { multigraph } from "../../math/graphs/network.ts";
import { sidesOf } from "../../math/graphs/search.ts";
import { kindOption } from "../kit/certificate/kinds.ts";
import { certificateRules } from "../kit/certificate/rules.ts";
import { booleanOption, choiceOption } from "../options.ts";
import { barrier, cover, hall } from "./bounds.ts";
import { largest, type Terms } from "./claims.ts";
import { generate, type Options } from "./generate.ts";

export const rules = certificateRules<Options, Terms>({
  name: "matching",
  title: "Matchings",
  summary: "Pair off as many vertices as possible, and show why no more can be.",
  keeps: ["repeats"],
  options: {
    method: choiceOption("An algorithm that must be run by hand.", ["augmenting"]),
    bipartite: booleanOption("Whether a generated graph is bipartite. By default it is."),
    kind: kindOption(
      "Whether a generated graph can have all its vertices matched, or all but one.",
    ),
  },
  examples: {
    "Too few partners": { graph: "a-1 a-2 b-1 b-2 c-1 c-2 d-2 d-3 d-4 e-3 e-4 e-5" },
    "Augmenting paths": { method: "augmenting", kind: "possible" },
    "Odd pieces": { bipartite: false, kind: "impossible" },
    Petersen: { graph: "petersen" },
  },
  generator: {
    sizes: { least: 10, most: 24, usual: 12 },
    options: ["bipartite", "kind"],
    make: generate,
    like: (network) => ({ bipartite: sidesOf(multigraph(network)) !== undefined }),
  },

  terms: ({ method }) => (method ? { method } : {}),
  layout(given) {
    const rows = sidesOf(given)?.map((side) => 1 - side);
    return rows && inRows(given, rows, 0);
  },
  task: ({ method }) =>
    `Find a largest matching${method ? " by augmenting paths" : ""}, and prove that none is larger.`,
  idea: () =>
    "Look for a path between two unmatched vertices whose edges are in turn outside the matching and inside it. If there is none, the vertices at which such paths get stuck give you the proof.",
  claims: {
    cover: largest(cover, false),
    hall: largest(hall, false),
    barrier: largest(barrier, false),
    "run-cover": largest(cover, true),
    "run-hall": largest(hall, true),
    "run-barrier": largest(barrier, true),
  },
});
