/**
 * A plane drawing on the board that a person can read. Tutte's rubber-band drawing is tried first,
 * and the grid drawing, which always works but is full of slivers, is the fallback. Vertices are
 * then nudged apart, by steps that are checked to keep the drawing plane.
 */
import type { Budget } from "../../budget.ts";
import {
  bounds,
  centroid,
  distance,
  distanceToSegment,
  type Point,
  regularPolygon,
} from "../../geometry.ts";
import { leastBy, range } from "../../lists.ts";
import { BOARD, fit, onBoard } from "../board.ts";
import { type Drawing, faultsAt, isPlane } from "../drawing.ts";
import { boundaryWalks, type Rotation } from "../embedding.ts";
import type { Edge, Graph } from "../graph.ts";
import { gridDrawing } from "./grid-drawing.ts";

/** Vertices and edges further apart than this are left alone. */
const ROOM = 130;
const STEPS = [120, 120, 120, 60, 60, 60, 60, 30, 30, 30, 30, 12, 12, 12, 5, 5, 2, 1];
const DIRECTIONS = regularPolygon(8);

export function neatDrawing(graph: Graph, embedding: Rotation, budget: Budget): Drawing {
  const elastic = rubberBand(embedding);
  const start = isPlane(graph, elastic) ? elastic : stretched(gridDrawing(embedding));
  return spread(graph, start, budget);
}

/** Pins the longest face to a circle, and lets each other vertex settle among its neighbours. */
function rubberBand(embedding: Rotation): Drawing {
  const outer = [...new Set(leastBy(boundaryWalks(embedding), (walk) => -walk.length))];
  const pins = regularPolygon(outer.length, 1, outer.length % 2 === 0 ? 0.5 : 0);
  const points = embedding.map((_, v): Point => pins[outer.indexOf(v)] ?? [0, 0]);
  const free = range(embedding.length).filter((v) => !outer.includes(v) && embedding[v].length > 0);
  for (let round = 0; round < 300; round++) {
    for (const v of free) points[v] = centroid(embedding[v].map((u) => points[u]));
  }
  return fit(points);
}

/** Scales each axis by a whole number, so that no rounding can spoil the drawing. */
function stretched(grid: Drawing): Drawing {
  const [, [width, height]] = bounds(grid);
  const scale = (size: number, span: number) => Math.floor((size - 2 * BOARD.margin) / (span || 1));
  return grid.map(([x, y]) => [
    BOARD.margin + x * scale(BOARD.width, width),
    BOARD.height - BOARD.margin - y * scale(BOARD.height, height),
  ]);
}

function spread(graph: Graph, start: Drawing, budget: Budget): Drawing {
  let drawing = start;
  for (const step of STEPS) {
    for (let v = 0; v < graph.order; v++) {
      if (!budget.spend(graph.edges.length)) return drawing;
      drawing = nudged(graph, drawing, v, step);
    }
  }
  return drawing;
}

function nudged(graph: Graph, drawing: Drawing, v: number, step: number): Drawing {
  let best = drawing;
  let least = crowding(graph, drawing, v);
  const [x, y] = drawing[v];
  for (const [dx, dy] of least > 0 ? DIRECTIONS : []) {
    const trial = drawing.with(v, onBoard([x + step * dx, y + step * dy]));
    const cost = crowding(graph, trial, v);
    if (cost < least && faultsAt(graph, trial, v).next().done) [best, least] = [trial, cost];
  }
  return best;
}

/** How much v and its edges press on the rest of the drawing. Zero when all have room. */
export function crowding(graph: Graph, drawing: Drawing, v: number): number {
  let total = 0;
  for (let u = 0; u < drawing.length; u++) {
    if (u !== v) total += 2 * pressure(distance(drawing[u], drawing[v]));
  }
  for (const edge of graph.edges) {
    if (edge[0] !== v && edge[1] !== v) total += pressureOn(drawing, edge, v);
    else for (let u = 0; u < drawing.length; u++) total += pressureOn(drawing, edge, u);
  }
  return total;
}

const pressure = (gap: number) => (gap < ROOM ? ROOM / (gap + 0.01) + gap / ROOM - 2 : 0);

function pressureOn(drawing: Drawing, edge: Edge, v: number): number {
  if (edge[0] === v || edge[1] === v) return 0;
  return pressure(distanceToSegment(drawing[v], drawing[edge[0]], drawing[edge[1]]));
}
