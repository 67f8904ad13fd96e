/** What pictures of elements are made of. They need no style sheet, so they also print. */
import type { JSX } from "preact";
import type { Point } from "../../../../math/geometry.ts";
import type { Element } from "../../../../math/language/values.ts";
import { fillColour, INK_ON_FILL } from "../../palette.ts";

/** It is drawn from (0, 0) to (width, height), in pixels at the usual size of text. */
export interface Sketch {
  readonly width: number;
  readonly height: number;
  readonly marks: readonly JSX.Element[];
}

/** Gives nothing for a value of the wrong shape, which is then shown as text. */
export type Sketcher = (element: Element, n: number) => Sketch | undefined;

export const GOLD = fillColour(0);
export const SKY = fillColour(1);

/** No picture has more parts than this in a row, whatever it is asked to draw. */
export const MOST_PARTS = 40;

export const areCounts = (numbers: readonly number[]) =>
  numbers.length <= MOST_PARTS && numbers.every((number) => number >= 0 && number <= MOST_PARTS);

export function line(points: readonly Point[], look: object = {}) {
  return <polyline points={points.join(" ")} {...look} />;
}

export const FAINT = { "stroke-width": 1, opacity: 0.3 };

export function dot([x, y]: Point, r = 2.4) {
  return <circle cx={x} cy={y} r={r} fill="currentColor" stroke="none" />;
}

export function box([x, y]: Point, width: number, height: number, fill = "none") {
  return <rect x={x} y={y} width={width} height={height} fill={fill} stroke-width={1} />;
}

export function label([x, y]: Point, text: string | number, size = 11, onFill = false) {
  return (
    <text
      x={x}
      y={y}
      dy="0.35em"
      font-size={size}
      text-anchor="middle"
      stroke="none"
      fill={onFill ? INK_ON_FILL : "currentColor"}
    >
      {text}
    </text>
  );
}

/** Evenly round a circle, clockwise from the bottom left, with a level base. */
export function corners(count: number, centre: Point, radius: number): Point[] {
  return Array.from({ length: count }, (_, i) => {
    const angle = (Math.PI * (2 * i + 1)) / count;
    return [
      Math.round(10 * (centre[0] - radius * Math.sin(angle))) / 10,
      Math.round(10 * (centre[1] + radius * Math.cos(angle))) / 10,
    ];
  });
}
