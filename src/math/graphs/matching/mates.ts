/** A matching as the mate of each vertex. */
import { filled } from "../../lists.ts";
import type { Graph } from "../graph.ts";

export const SINGLE = -1;

/** Takes each of these edges in turn, if both its ends are still single. */
export function greedyMates(order: number, edges: Graph["edges"]): number[] {
  const mates = filled(order, SINGLE);
  for (const edge of edges) {
    const [u, v] = [edge[0], edge[1]];
    if (u === v || mates[u] !== SINGLE || mates[v] !== SINGLE) continue;
    mates[u] = v;
    mates[v] = u;
  }
  return mates;
}

/** Of repeated edges, the first. */
export function matchedEdges({ edges }: Graph, mates: readonly number[]): number[] {
  const left = [...mates];
  const found: number[] = [];
  edges.forEach((edge, index) => {
    if (left[edge[0]] !== edge[1]) return;
    left[edge[0]] = left[edge[1]] = SINGLE;
    found.push(index);
  });
  return found;
}

/** Swaps the edges in and out along an augmenting path. */
export function flip(mates: number[], path: readonly number[]): void {
  for (let i = 0; i < path.length; i += 2) {
    mates[path[i]] = path[i + 1];
    mates[path[i + 1]] = path[i];
  }
}
