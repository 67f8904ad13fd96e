/** A parallel projection. It keeps squares as parallelograms, so SVG can draw text on them. */
import { added, crossProduct, dot, scaled, type Vector } from "../../../../math/cube/geometry.ts";

/** In quarter turns: how far the eye has gone round to the right, and up. */
export interface Camera {
  readonly round: number;
  readonly up: number;
}

/** The up, front and right faces are in sight. */
export const HOME: Camera = { round: 0.36, up: 0.3 };

const STEEPEST = 0.9;

export function moved({ round, up }: Camera, byRound: number, byUp: number): Camera {
  return { round: round + byRound, up: Math.max(-STEEPEST, Math.min(STEEPEST, up + byUp)) };
}

/** Rodrigues' formula, clockwise as seen from the tip of the unit axis. */
export function rotated(v: Vector, axis: Vector, quarters: number): Vector {
  const angle = (quarters * Math.PI) / 2;
  return added(
    scaled(v, Math.cos(angle)),
    scaled(crossProduct(v, axis), Math.sin(angle)),
    scaled(axis, dot(axis, v) * (1 - Math.cos(angle))),
  );
}

/** Across the screen, down it, and towards the eye. */
export function projected(v: Vector, { round, up }: Camera): Vector {
  const [x, y, z] = rotated(rotated(v, [0, 1, 0], round), [-1, 0, 0], up);
  return [x, -y, z];
}
