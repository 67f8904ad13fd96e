/**
 * Lower bounds that need no search. A move recolours one vertex of the region graph and contracts
 * some edges at it. So it removes at most one colour, shortens a shortest path by at most two
 * edges, and lowers the radius by at most one. A move touches one island, so their radii add.
 */

import { allDistances, farthest } from "../graphs/distances.ts";
import { adjacency } from "../graphs/graph.ts";
import { breadthFirst } from "../graphs/search.ts";
import { leastBy, range, sum } from "../lists.ts";
import { type ColouredGraph, coloursOf, islandsOf } from "./regions.ts";

export interface Extent {
  /** A vertex whose greatest distance to another, the radius, is least. */
  readonly centre: number;
  readonly radius: number;
  /** A shortest path that is as long as any. Its edges number the diameter. */
  readonly longest: readonly number[];
}

export interface Bounds {
  readonly byColours: number;
  readonly byDiameter: number;
  readonly byRadius: number;
  readonly best: number;
  readonly islands: readonly Extent[];
}

/** The graph must be connected. */
export function extentOf(graph: ColouredGraph): Extent {
  const distances = allDistances(graph);
  const eccentricity = distances.map((row) => row[farthest(row)]);
  const centre = leastBy(range(graph.order), (v) => eccentricity[v]) ?? 0;
  const end = leastBy(range(graph.order), (v) => -eccentricity[v]) ?? 0;
  const { parent } = breadthFirst(adjacency(graph), farthest(distances[end]));
  const longest: number[] = [];
  for (let v: number | undefined = end; v !== undefined; v = parent.get(v)) longest.push(v);
  return { centre, radius: eccentricity[centre], longest };
}

export function lowerBounds(regions: ColouredGraph): Bounds {
  const islands = islandsOf(regions).map((island) => {
    const { centre, radius, longest } = extentOf(island);
    const outside = (v: number) => island.members[v][0];
    return { centre: outside(centre), radius, longest: longest.map(outside) };
  });
  const byColours = Math.max(0, coloursOf(regions).length - 1);
  const byDiameter = sum(islands.map(({ longest }) => Math.ceil((longest.length - 1) / 2)));
  const byRadius = sum(islands.map(({ radius }) => radius));
  return { byColours, byDiameter, byRadius, best: Math.max(byColours, byRadius), islands };
}
