/** Augmenting paths by hand. A path is flipped as soon as it reaches a second unmatched vertex. */

import { degrees, type Edge, type Graph } from "../../math/graphs/graph.ts";
import { linksBetween } from "../../math/graphs/links.ts";
import { flip, greedyMates, SINGLE } from "../../math/graphs/matching/mates.ts";
import type { Flaw, Given } from "../kit/certificate/spec.ts";
import { steps } from "../kit/certificate/tools/steps.ts";
import { vertexName } from "../kit/certificate/tools/tool.ts";
import { refuseUnless } from "../kit/moves.ts";

interface Run {
  readonly mates: readonly number[];
  /** The path that is being traced. */
  readonly stops: readonly number[];
}

/** A matching to which no edge can be added. Busy vertices go first, so that it is seldom the largest. */
function hastyMates(graph: Graph): number[] {
  const degree = degrees(graph);
  const busyness = ([u, v]: Edge) => degree[u] + degree[v];
  return greedyMates(
    graph.order,
    graph.edges.toSorted((a, b) => busyness(b) - busyness(a)),
  );
}

function goTo(given: Given, { mates, stops }: Run, vertex: number): [Run, string] | Flaw {
  const name = vertexName(given, vertex);
  const here = stops.at(-1);
  if (here === vertex)
    return [{ mates, stops: stops.slice(0, -1) }, `The step to ${name} was taken back.`];
  const longer = [...stops, vertex];
  if (here === undefined) {
    if (mates[vertex] === SINGLE) return [{ mates, stops: longer }, `A path began at ${name}.`];
    return {
      says: `An augmenting path starts at an unmatched vertex, and ${name} is matched.`,
      vertices: [vertex],
    };
  }
  const edges = linksBetween(given, here, vertex);
  refuseUnless(edges.length > 0, `No edge joins ${given.labels[here]} and ${name}.`);
  refuseUnless(!stops.includes(vertex), `Your path has already been to ${name}.`);
  if (stops.length % 2 === 0 && mates[here] !== vertex) {
    return {
      says: `The path must alternate, so it leaves ${given.labels[here]} by the edge of the matching.`,
      edges,
    };
  }
  if (mates[vertex] !== SINGLE) return [{ mates, stops: longer }, `The path went on to ${name}.`];
  const larger = [...mates];
  flip(larger, longer);
  return [
    { mates: larger, stops: [] },
    `The path reached ${name} and was flipped, so the matching grew.`,
  ];
}

export const flipping = {
  ...steps<"steps", Run, Given>("steps", {
    label: "Your paths",
    target: "vertex",
    pattern: "w, x, y, z, …",
    start: (given) => ({ mates: hastyMates(given), stops: [] }),
    take: (given, run, { vertex = given.order }) => goTo(given, run, vertex),
    cancels: ({ stops }, { vertex }) => vertex === stops.at(-1),
    instruction: (_, { stops }) =>
      stops.length === 0
        ? "Tap an unmatched vertex to begin an augmenting path."
        : "Tap the next vertex, or the last one again to step back.",

    atVertex(_, { stops }, vertex) {
      const place = stops.indexOf(vertex) + 1;
      return place > 0
        ? { look: "picked", badge: String(place), says: `Number ${place} of the path` }
        : undefined;
    },
    atEdge({ edges }, { mates, stops }, edge) {
      const [u, v] = edges[edge];
      const isTraced =
        stops.includes(u) &&
        stops.includes(v) &&
        Math.abs(stops.indexOf(u) - stops.indexOf(v)) === 1;
      if (mates[u] === v) return { look: isTraced ? "current" : "picked", says: "in the matching" };
      return isTraced ? { look: "beside", says: "in the path" } : undefined;
    },
  }),
  mayBeBlank: true,
};
