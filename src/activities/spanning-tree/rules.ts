import { isPossible, type Kind, kindOption } from "../kit/certificate/kinds.ts";
import { certificateRules } from "../kit/certificate/rules.ts";
import {
  checkWeights,
  endOf,
  endOption,
  unitWeights,
  weightedMesh,
} from "../kit/graphs/weighted.ts";
import { choiceOption, OptionError } from "../options.ts";
import { apart, METHODS, run, type Terms, tree } from "./claims.ts";

export interface Options {
  readonly method?: Terms["method"];
  readonly from?: string;
  readonly kind?: Kind;
}

const HEAVIEST = 15;

export const rules = certificateRules<Options, Terms>({
  name: "spanning-tree",
  title: "Spanning trees",
  summary: "Join all the vertices as cheaply as possible.",
  keeps: ["weights", "repeats"],
  options: {
    method: choiceOption("An algorithm that must be run by hand.", ["kruskal", "prim"]),
    from: endOption("The vertex at which Prim’s algorithm starts."),
    kind: kindOption("Whether a generated graph is connected. By default it is."),
  },
  examples: {
    "Five villages": {
      graph: "a@0,4 b@4,0 c@9,1 d@10,7 e@4,8 a-b:4 a-e:6 b-c:3 b-e:2 c-d:7 c-e:3 d-e:5",
    },
    Kruskal: { method: "kruskal" },
    Prim: { method: "prim" },
    "Is it connected?": { kind: "impossible", size: 10 },
  },
  generator: {
    sizes: { least: 5, most: 30, usual: 8 },
    options: ["kind"],
    make: (order, random, { kind = "possible" }) =>
      weightedMesh(order, HEAVIEST, !isPossible(kind, random), random),
    like: () => ({ from: undefined }),
  },

  terms({ method, from }, board) {
    checkWeights(board);
    if (method === "prim") return { method, root: endOf(board, "from", from) };
    if (from !== undefined) throw new OptionError("from", "only Prim’s algorithm has a start.");
    return method ? { method } : {};
  },
  task(given) {
    const { method, root, labels } = given;
    const how = method
      ? ` by ${METHODS[method]}${root === undefined ? "" : ` from ${labels[root]}`}`
      : "";
    return `Find a spanning tree of least weight${how}, or show that there is none.${unitWeights(given)}`;
  },
  idea: ({ method }) =>
    method === "prim"
      ? "Look at every edge from your tree to a vertex outside it, and take the lightest."
      : "Go through the edges from the lightest up, and take each one unless it closes a cycle.",
  claims: { tree, run, apart },
});
