/** Distances in a graph, as typed arrays: the solver works out millions of them. */

import { range } from "../lists.ts";
import { adjacency, type Graph } from "./graph.ts";

export const UNREACHED = 0xffff;

/**
 * Breadth-first search from many sources at once. On entry the sources have distance 0 and all
 * other vertices are `UNREACHED`.
 */
export function spreadDistances(
  neighbours: readonly (readonly number[])[],
  distance: Uint16Array,
): void {
  const queue: number[] = [];
  for (let v = 0; v < distance.length; v++) if (distance[v] === 0) queue.push(v);
  for (const u of queue) {
    for (const v of neighbours[u]) {
      if (distance[v] !== UNREACHED) continue;
      distance[v] = distance[u] + 1;
      queue.push(v);
    }
  }
}

export function allDistances(graph: Graph): Uint16Array[] {
  const neighbours = adjacency(graph);
  return range(graph.order).map((source) => {
    const distance = new Uint16Array(graph.order).fill(UNREACHED);
    distance[source] = 0;
    spreadDistances(neighbours, distance);
    return distance;
  });
}

/** The first vertex at the greatest distance. */
export function farthest(distance: Uint16Array): number {
  let far = 0;
  let greatest = 0;
  for (let v = 0; v < distance.length; v++) {
    if (distance[v] <= greatest) continue;
    far = v;
    greatest = distance[v];
  }
  return far;
}

export function verticesAt(distance: Uint16Array, wanted: number): number[] {
  const vertices: number[] = [];
  for (let v = 0; v < distance.length; v++) if (distance[v] === wanted) vertices.push(v);
  return vertices;
}
