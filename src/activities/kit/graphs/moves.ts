/** What the moves of graph activities share. */
import * as v from "valibot";
import type { Point } from "../../../math/geometry.ts";
import { BOARD } from "../../../math/graphs/board.ts";
import type { Drawing } from "../../../math/graphs/drawing.ts";
import { refuseUnless, upTo } from "../moves.ts";
import { PLAY_LIMITS } from "./common.ts";

export const vertexSchema = upTo(PLAY_LIMITS.vertices - 1);

export const pointSchema: v.GenericSchema<Point> = v.strictTuple([
  upTo(BOARD.width),
  upTo(BOARD.height),
]);

export const drawingSchema: v.GenericSchema<Drawing> = v.pipe(
  v.array(pointSchema),
  v.maxLength(PLAY_LIMITS.vertices),
);

export function checkVertex(order: number, vertex: number): void {
  refuseUnless(vertex < order, `There is no vertex number ${vertex}.`);
}

/** A move that changes only the picture. */
export type LayoutMove =
  | { readonly type: "move"; readonly vertex: number; readonly to: Point }
  | { readonly type: "arrange"; readonly positions: Drawing };

/** Their schemas. An activity with several pictures adds `entries` that say which is meant. */
export function layoutMoves<Entries extends v.ObjectEntries>(entries: Entries) {
  return [
    v.object({ type: v.literal("move"), ...entries, vertex: vertexSchema, to: pointSchema }),
    v.object({ type: v.literal("arrange"), ...entries, positions: drawingSchema }),
  ] as const;
}

export function isLayoutMove<Move extends { type: string }>(move: Move): move is Move & LayoutMove {
  return move.type === "move" || move.type === "arrange";
}

export function redrawn(drawing: Drawing, move: LayoutMove): Drawing {
  if (move.type === "move") {
    checkVertex(drawing.length, move.vertex);
    return drawing.with(move.vertex, move.to);
  }
  const { positions } = move;
  refuseUnless(positions.length === drawing.length, "A layout needs a position for every vertex.");
  return positions;
}

/** Without a full stop. */
export function layoutEvent(labels: readonly string[], move: LayoutMove): string {
  return move.type === "move"
    ? `The vertex ${labels[move.vertex]} was moved`
    : "The vertices were rearranged";
}

/** Without a full stop. */
export function layoutInstruction(labels: readonly string[], move: LayoutMove): string {
  return move.type === "move" ? `Move ${labels[move.vertex]}` : "Rearrange the vertices";
}
