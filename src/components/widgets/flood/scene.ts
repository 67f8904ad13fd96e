/** Where things go in the pictures of a position. */
import { regionNumber, type State } from "../../../activities/flood/state.ts";
import type { Level } from "../../../math/flood/level.ts";
import type { RegionGraph } from "../../../math/flood/regions.ts";
import { along, bounds, centroid, type Point, regularPolygon } from "../../../math/geometry.ts";
import { stressLayout } from "../../../math/graphs/layout/stress.ts";
import { uncrowded } from "../../../math/graphs/layout/uncrowd.ts";
import { range } from "../../../math/lists.ts";
import { GRAPH_SIDE, type GraphScene, vertexRadius } from "./graph-picture.tsx";
import { anchorsOf, centreOf } from "./tiles.ts";

const MARGIN = 8;
const LONGEST_EDGE = 26;

function fit(points: readonly Point[], largestScale: number): Point[] {
  const [low, high] = bounds(points);
  const [x, y] = along(low, high, 0.5);
  const span = Math.max(high[0] - low[0], high[1] - low[1]) || 1;
  const scale = Math.min(largestScale, (GRAPH_SIDE - 2 * MARGIN) / span);
  return points.map((point) => [
    GRAPH_SIDE / 2 + scale * (point[0] - x),
    GRAPH_SIDE / 2 + scale * (point[1] - y),
  ]);
}

function arranged(graph: RegionGraph, start: readonly Point[]): Point[] {
  const rough = fit(stressLayout(graph, start), LONGEST_EDGE);
  return fit(uncrowded(graph, rough, vertexRadius(graph.order)), 1);
}

/** A point for each region at the start. */
export function firstPoints(level: Level, first: RegionGraph): Point[] {
  const { grid, positions } = level;
  if (positions) {
    const middles = first.members.map((members) => centroid(members.map((v) => positions[v])));
    return fit(middles, Infinity);
  }
  const start = grid
    ? anchorsOf(grid, level, first).map((cell) => centreOf(grid, cell))
    : regularPolygon(first.order);
  return arranged(first, start);
}

export function regionNumbers(state: State): number[] {
  return range(state.regions.order).map((region) => regionNumber(state, region));
}

/** Merged regions start from the middle of their parts, so the drawing keeps its bearings. */
export function regionScene(state: State, start: readonly Point[]): GraphScene {
  const { regions, first } = state;
  const numbers = regionNumbers(state);
  if (regions.order === first.order) return { graph: regions, points: start, numbers };
  const middles = regions.members.map((cells) =>
    centroid([...new Set(cells.map((cell) => first.regionOf[cell]))].map((part) => start[part])),
  );
  return { graph: regions, points: arranged(regions, middles), numbers };
}

/** The graph of the regions at the start, in the colours that they have now. */
export function uncontracted({ first, cells }: State): RegionGraph {
  return { ...first, colours: first.members.map(([cell]) => cells.colours[cell]) };
}

/** The number of each region, by the cell that bears it. */
export function boardNumbers(state: State): Map<number, number> {
  const { level, cells, regions } = state;
  const anchors = level.grid ? anchorsOf(level.grid, cells, regions) : [];
  return new Map(anchors.map((cell, region) => [cell, regionNumber(state, region)]));
}
