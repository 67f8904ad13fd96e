/** Cubic Bézier curves, as which the links of a network are drawn. */
import { along, distance, distanceToSegment, type Point } from "../../geometry.ts";
import { range } from "../../lists.ts";

export type Curve = readonly [from: Point, Point, Point, to: Point];

const PIECES = 12;

/** The part of a curve from its start to the parameter t, by de Casteljau's construction. */
export function curveUpTo([a, b, c, d]: Curve, t: number): Curve {
  const [ab, bc, cd] = [along(a, b, t), along(b, c, t), along(c, d, t)];
  const [abc, bcd] = [along(ab, bc, t), along(bc, cd, t)];
  return [a, ab, abc, along(abc, bcd, t)];
}

export function pointOn(curve: Curve, t: number): Point {
  return curveUpTo(curve, t)[3];
}

/** Points along a curve, close enough that the segments between them can stand for it. */
export function flattened(curve: Curve): Point[] {
  return range(PIECES + 1).map((piece) => pointOn(curve, piece / PIECES));
}

export function distanceToLine(point: Point, line: readonly Point[]): number {
  return Math.min(...line.slice(1).map((end, i) => distanceToSegment(point, line[i], end)));
}

/** The parameter at which the second half of a curve comes within `gap` of its end. */
export function shortOfEnd(curve: Curve, gap: number): number {
  let [far, near] = [0.5, 1];
  for (let halvings = 0; halvings < 10; halvings++) {
    const middle = (far + near) / 2;
    if (distance(pointOn(curve, middle), curve[3]) > gap) far = middle;
    else near = middle;
  }
  return far;
}

/** The point this far to one side of `at`, square to the direction from a to b. */
export function beside(at: Point, [a, b]: readonly [Point, Point], offset: number): Point {
  const scale = offset / (distance(a, b) || 1);
  return [at[0] + scale * (b[1] - a[1]), at[1] - scale * (b[0] - a[0])];
}

/** A curve from a to b whose middle lies `bulge` to one side of the straight line. */
export function bowed(a: Point, b: Point, bulge: number): Curve {
  const control = (t: number) => beside(along(a, b, t), [a, b], (4 * bulge) / 3);
  return [a, control(0.25), control(0.75), b];
}

/** In the syntax of an SVG path. */
export function curvePath([from, ...rest]: Curve): string {
  const text = (point: Point) => point.map(Math.round).join(" ");
  return `M${text(from)}C${rest.map(text).join(" ")}`;
}
