/**
 * Plane geometry. The predicates are exact for integer coordinates below 2²⁵, since every product
 * then fits a double without rounding.
 */
import { cyclicPairs, range, sum } from "./lists.ts";

export type Point = readonly [x: number, y: number];

/** Twice the signed area of the triangle abc: zero exactly when the three are collinear. */
export function turn(a: Point, b: Point, c: Point): number {
  return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
}

export function samePoint(a: Point, b: Point): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

/** Whether p lies on the segment ab, strictly between its ends. */
export function liesOn(p: Point, a: Point, b: Point): boolean {
  const between = (a[0] - p[0]) * (b[0] - p[0]) + (a[1] - p[1]) * (b[1] - p[1]) < 0;
  return between && turn(a, b, p) === 0;
}

/** Whether each of the segments ab and cd has its ends on opposite sides of the other. */
export function cross(a: Point, b: Point, c: Point, d: Point): boolean {
  return turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
}

/** The point a fraction t of the way from a to b. */
export function along(a: Point, b: Point, t: number): Point {
  return [a[0] + t * (b[0] - a[0]), a[1] + t * (b[1] - a[1])];
}

/** Where two crossing segments meet. */
export function intersection(a: Point, b: Point, c: Point, d: Point): Point {
  return along(a, b, turn(c, d, a) / (turn(c, d, a) - turn(c, d, b)));
}

export function distance(a: Point, b: Point): number {
  const dx = a[0] - b[0];
  const dy = a[1] - b[1];
  return Math.sqrt(dx * dx + dy * dy);
}

/** How far along the segment ab its nearest point to p is, from 0 to 1. */
export function nearestShare(p: Point, a: Point, b: Point): number {
  const dx = b[0] - a[0];
  const dy = b[1] - a[1];
  const projection = ((p[0] - a[0]) * dx + (p[1] - a[1]) * dy) / (dx * dx + dy * dy || 1);
  return Math.min(1, Math.max(0, projection));
}

/** Layouts ask this millions of times, so it makes no point on the way. */
export function distanceToSegment(p: Point, a: Point, b: Point): number {
  const share = nearestShare(p, a, b);
  const dx = p[0] - (a[0] + share * (b[0] - a[0]));
  const dy = p[1] - (a[1] + share * (b[1] - a[1]));
  return Math.sqrt(dx * dx + dy * dy);
}

export function centroid(points: readonly Point[]): Point {
  const mean = (axis: number) => sum(points.map((point) => point[axis])) / points.length;
  return [mean(0), mean(1)];
}

/** The least and greatest corners of the smallest upright rectangle round the points. */
export function bounds(points: readonly Point[]): [Point, Point] {
  const corner = (choose: (a: number, b: number) => number) =>
    points.reduce((a, b) => [choose(a[0], b[0]), choose(a[1], b[1])]);
  return [corner(Math.min), corner(Math.max)];
}

/** Twice the area inside a closed walk, with the sign of its direction. */
export function signedArea(polygon: readonly Point[]): number {
  return sum(cyclicPairs(polygon).map(([a, b]) => turn([0, 0], a, b)));
}

/** The even–odd rule: a ray from an inside point leaves the polygon an odd number of times. */
export function isInside(p: Point, polygon: readonly Point[]): boolean {
  const met = cyclicPairs(polygon).filter(([a, b]) => {
    const spansRay = a[1] > p[1] !== b[1] > p[1];
    return spansRay && turn(a, b, p) > 0 === b[1] > a[1];
  });
  return met.length % 2 === 1;
}

/** Orders points by their angle round a centre, without computing an angle. */
export function byAngleAround(centre: Point): (a: Point, b: Point) => number {
  const half = ([x, y]: Point) => (y > centre[1] || (y === centre[1] && x > centre[0]) ? 0 : 1);
  return (a, b) => half(a) - half(b) || -turn(centre, a, b);
}

/** Evenly spaced points on a circle about the origin, clockwise from the top (y grows down). */
export function regularPolygon(corners: number, radius = 1, startInCorners = 0): Point[] {
  return range(corners).map((i) => {
    const [cosine, sine] = unitVector((2 * Math.PI * (i + startInCorners)) / corners);
    return [radius * sine, -radius * cosine];
  });
}

/** Sums the series for exp(iθ), because the built-in sine and cosine differ between engines. */
function unitVector(angle: number): Point {
  let total: Point = [0, 0];
  let term: Point = [1, 0];
  for (let k = 1; k <= 50; k++) {
    total = [total[0] + term[0], total[1] + term[1]];
    term = [(-term[1] * angle) / k, (term[0] * angle) / k];
  }
  return total;
}
