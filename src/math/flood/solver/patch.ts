/** Patches, which are what the solver searches through, and the two ways to make one. */

import { allDistances, farthest, verticesAt } from "../../graphs/distances.ts";
import { adjacency } from "../../graphs/graph.ts";
import { type ColouredGraph, coloursOf } from "../regions.ts";

/** A connected region graph, with the tables that a search needs. */
export interface Terrain extends ColouredGraph {
  readonly neighbours: readonly (readonly number[])[];
  readonly distances: readonly Uint16Array[];
  readonly palette: readonly number[];
}

export function terrainOf(graph: ColouredGraph): Terrain {
  const { order, edges, colours } = graph;
  const tables = { neighbours: adjacency(graph), distances: allDistances(graph) };
  return { order, edges, colours, ...tables, palette: coloursOf(graph) };
}

/** A connected set of vertices that can be given one colour in `cost` moves. */
export interface Patch {
  /** From the patch to each vertex. Its own vertices are those at 0. */
  readonly distance: Uint16Array;
  readonly colour: number;
  readonly cost: number;
  /** What it was made from: nothing, one patch that was recoloured, or two that were joined. */
  readonly parts: readonly Patch[];
  /** Less for a patch that is nearer to everything, and so strictly less for a superset. */
  readonly remoteness: number;
  /** A vertex that is as far from it as any. */
  readonly far: number;
  /** Its neighbours, once `rimOf` has been asked for them. */
  rim?: readonly number[];
}

export function patchOf(
  distance: Uint16Array,
  colour: number,
  cost: number,
  parts: readonly Patch[],
): Patch {
  let remoteness = 0;
  for (let v = 0; v < distance.length; v++) remoteness += distance[v] * distance[v];
  return { distance, colour, cost, parts, remoteness, far: farthest(distance), rim: undefined };
}

export function rimOf(patch: Patch): readonly number[] {
  patch.rim ??= verticesAt(patch.distance, 1);
  return patch.rim;
}

export function isWhole(patch: Patch): boolean {
  return patch.remoteness === 0;
}

/**
 * Writes the distances from a patch once it has absorbed its neighbours of a new colour. Each falls
 * by one or not at all, and only next to one that fell, so the rest of the graph is never visited.
 */
export function grow(terrain: Terrain, patch: Patch, colour: number, into: Uint16Array): void {
  const { colours, neighbours } = terrain;
  into.set(patch.distance);
  const nearer = rimOf(patch).filter((v) => colours[v] === colour);
  for (const v of nearer) into[v] = 0;
  for (let u = nearer.pop(); u !== undefined; u = nearer.pop()) {
    const around = neighbours[u];
    const through = into[u] + 1;
    for (let i = 0; i < around.length; i++) {
      if (into[around[i]] <= through) continue;
      into[around[i]] = through;
      nearer.push(around[i]);
    }
  }
}

/** Writes the distances from the union of two patches. */
export function unite(a: Patch, b: Patch, into: Uint16Array): void {
  for (let v = 0; v < into.length; v++) into[v] = Math.min(a.distance[v], b.distance[v]);
}
