/** Changes to a graph that someone is drawing. */
import { distance, type Point, regularPolygon } from "../geometry.ts";
import { leastBy, range } from "../lists.ts";
import { BOARD, fit } from "./board.ts";
import type { Drawing } from "./drawing.ts";
import { defaultLabels, type Edge, hasEdge, type LabelledGraph, sameEdge } from "./graph.ts";

export interface Sketch extends LabelledGraph {
  readonly positions: Drawing;
}

export const BLANK_SKETCH: Sketch = { order: 0, edges: [], labels: [], positions: [] };

/** The first letter that is free, or else the first number. */
export function freeLabel(labels: readonly string[]): string {
  const names = [...defaultLabels(26), ...range(labels.length + 1).map((n) => String(n + 1))];
  return names.filter((name) => !labels.includes(name))[0];
}

export function withVertex({ order, edges, labels, positions }: Sketch, at: Point): Sketch {
  return {
    order: order + 1,
    edges,
    labels: [...labels, freeLabel(labels)],
    positions: [...positions, at],
  };
}

/** Later vertices move down by one. */
export function withoutVertex({ order, edges, labels, positions }: Sketch, vertex: number): Sketch {
  const renumbered = (v: number) => (v > vertex ? v - 1 : v);
  return {
    order: order - 1,
    edges: edges
      .filter((edge) => !edge.includes(vertex))
      .map(([u, v]) => [renumbered(u), renumbered(v)]),
    labels: labels.toSpliced(vertex, 1),
    positions: positions.toSpliced(vertex, 1),
  };
}

/** Adds the edge, or removes it if it is there. */
export function withEdgeToggled(sketch: Sketch, edge: Edge): Sketch {
  const { edges } = sketch;
  return {
    ...sketch,
    edges: hasEdge(sketch, edge)
      ? edges.filter((other) => !sameEdge(edge, other))
      : [...edges, edge],
  };
}

/** No three of these are in line, so no edge between two of them hides a third. */
const RING = fit(regularPolygon(12));
const GRID = range(11 * 9).map(
  (i): Point => [100 + 100 * (i % 11), 100 + 100 * Math.floor(i / 11)],
);
const ENOUGH_ROOM = 150;

/** A place for a new vertex, far from the others: on a ring while that has room. */
export function emptiestPoint(positions: Drawing): Point {
  const room = (point: Point) =>
    Math.min(BOARD.width, ...positions.map((other) => distance(point, other)));
  const onRing = RING.filter((point) => room(point) >= ENOUGH_ROOM);
  return leastBy(onRing.length > 0 ? onRing : GRID, (point) => -room(point)) ?? RING[0];
}
