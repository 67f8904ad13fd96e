/** What the moves of graph activities share. */
import * as v from "valibot";
import type { Point } from "../../../math/geometry.ts";
import { BOARD } from "../../../math/graphs/board.ts";
import type { Drawing } from "../../../math/graphs/drawing.ts";
import { RefusedMove } from "../../activity.ts";
import { PLAY_LIMITS } from "./source.ts";

export const upTo = (most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));

export const vertexSchema = upTo(PLAY_LIMITS.vertices - 1);

/** Well above any true count, so that a wrong one is judged and not refused. */
export const MOST_COUNTED = 99_999;
export const countSchema = upTo(MOST_COUNTED);

export const pointSchema: v.GenericSchema<Point> = v.strictTuple([
  upTo(BOARD.width),
  upTo(BOARD.height),
]);

export const drawingSchema: v.GenericSchema<Drawing> = v.pipe(
  v.array(pointSchema),
  v.maxLength(PLAY_LIMITS.vertices),
);

export function refuseUnless(condition: boolean, reason: string): asserts condition {
  if (!condition) throw new RefusedMove(reason);
}

export function checkVertex(order: number, vertex: number): void {
  refuseUnless(vertex < order, `There is no vertex number ${vertex}.`);
}

export function withVertexAt(drawing: Drawing, vertex: number, to: Point): Drawing {
  checkVertex(drawing.length, vertex);
  return drawing.with(vertex, to);
}

export function rearranged(drawing: Drawing, positions: Drawing): Drawing {
  refuseUnless(positions.length === drawing.length, "A layout needs a position for every vertex.");
  return positions;
}
