import { isDirected } from "../../math/graphs/network.ts";
import { kindOption } from "../kit/certificate/kinds.ts";
import { certificateRules } from "../kit/certificate/rules.ts";
import {
  checkWeights,
  endOf,
  endOption,
  isNegative,
  refuseLinks,
  unitWeights,
} from "../kit/graphs/weighted.ts";
import { booleanOption, choiceOption } from "../options.ts";
import { cycle, reached, run, shortest, type Terms } from "./claims.ts";
import { generate, type Options } from "./generate.ts";

export const rules = certificateRules<Options, Terms>({
  name: "shortest-path",
  title: "Shortest paths",
  summary: "Find a shortest path, and the distances that prove it.",
  keeps: ["arrows", "weights", "repeats"],
  options: {
    from: endOption("Where the path starts. By default it is s, or else the first vertex."),
    to: endOption("Where the path ends. By default it is t, or else the last vertex."),
    method: choiceOption("An algorithm that must be run by hand.", ["dijkstra"]),
    directed: booleanOption("Whether a generated graph has arrows."),
    kind: kindOption("Whether a generated graph has a path. By default it has."),
  },
  examples: {
    "The long way round": {
      graph: "s@0,4 a@4,0 b@4,8 c@9,0 t@11,6 s-a:2 s-b:7 a-b:3 a-c:8 b-c:2 b-t:6 c-t:1",
    },
    Dijkstra: { method: "dijkstra", size: 6 },
    "One-way streets": { directed: true, kind: "any" },
    "A refund": { graph: "s@0,4 a@5,0 b@5,8 t@10,4 s->a:2 s->b:5 b->a:-4 a->t:3 b->t:1" },
    "Money for nothing": {
      graph: "s@0,6 a@3,2 b@7,0 c@7,6 t@11,4 s->a:2 a->b:1 b->c:-4 c->a:2 c->t:3 s->c:6",
    },
  },
  generator: {
    sizes: { least: 6, most: 30, usual: 7 },
    options: ["directed", "kind"],
    make: generate,
    like: (network) => ({ directed: isDirected(network), from: undefined, to: undefined }),
  },

  terms({ from, to, method }, board) {
    checkWeights(board);
    refuseLinks(
      board,
      (link) => isNegative(link) && !link.arrow,
      "has a negative length and no arrow, so a walk could go to and fro on it for ever. Give it an arrow.",
    );
    if (method)
      refuseLinks(
        board,
        isNegative,
        "has a negative length, and so Dijkstra’s algorithm may fail.",
      );
    return {
      from: endOf(board, "from", from),
      to: endOf(board, "to", to),
      ...(method && { method }),
    };
  },
  task(given) {
    const { labels, from, to, method } = given;
    const how = method ? " by Dijkstra’s algorithm" : "";
    return `Find a shortest path from ${labels[from]} to ${labels[to]}${how}, or show that there is none.${unitWeights(given)}`;
  },
  idea: ({ labels, from }) =>
    `Work outwards from ${labels[from]}. The distance to a vertex is the least, over the edges that reach it, of the edge’s length plus the distance to its other end.`,
  claims: { shortest, run, reached, cycle },
});
