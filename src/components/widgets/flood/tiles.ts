/** The outlines of cells and regions on a board. */

import { cornersOf, type Grid } from "../../../math/flood/grid.ts";
import {
  alikeNeighbours,
  type ColouredGraph,
  type RegionGraph,
} from "../../../math/flood/regions.ts";
import { centroid, distance, type Point } from "../../../math/geometry.ts";
import { spreadDistances, UNREACHED } from "../../../math/graphs/distances.ts";
import { cyclicPairs, leastBy } from "../../../math/lists.ts";
import { line, polygon } from "./marks.tsx";

export function centreOf(grid: Grid, cell: number): Point {
  return centroid(cornersOf(grid, cell));
}

export function areaPath(grid: Grid, cells: readonly number[]): string {
  return cells.map((cell) => polygon(cornersOf(grid, cell))).join("");
}

/** Two cells walk a shared side in opposite directions, and what is left over is the border. */
export function borderPath(grid: Grid, cells: readonly number[]): string {
  const sides = new Set<string>();
  for (const cell of cells) {
    for (const [a, b] of cyclicPairs(cornersOf(grid, cell))) {
      if (!sides.delete(line([b, a]))) sides.add(line([a, b]));
    }
  }
  return [...sides].join("");
}

/** For each region, the cell that bears its number: deep inside it, and then near its middle. */
export function anchorsOf(grid: Grid, cells: ColouredGraph, { members }: RegionGraph): number[] {
  const alike = alikeNeighbours(cells);
  const sides = grid.shape === "squares" ? 4 : 3;
  const depth = Uint16Array.from(alike, (around) => (around.length < sides ? 0 : UNREACHED));
  spreadDistances(alike, depth);
  return members.map((region) => {
    const middle = centroid(region.map((cell) => centreOf(grid, cell)));
    const isHalf = (cell: number) =>
      sides === 3 && (cell < grid.columns || cell >= cells.order - grid.columns);
    const awkwardness = (cell: number) =>
      distance(centreOf(grid, cell), middle) - 3 * depth[cell] + (isHalf(cell) ? 100 : 0);
    return leastBy(region, awkwardness) ?? region[0];
  });
}
