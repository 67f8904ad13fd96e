/** Each colour has a shape, so that none is told by colour alone. Cells, vertices and pots share it. */
import { type Point, regularPolygon } from "../../../math/geometry.ts";
import { fillColour, INK_ON_FILL } from "../../kit/palette.ts";

function star(points: number, outer: number, inner: number): Point[] {
  return regularPolygon(2 * points).map(([x, y], i) => {
    const radius = i % 2 === 0 ? outer : inner;
    return [x * radius, y * radius];
  });
}

const MARKS: readonly (readonly Point[])[] = [
  regularPolygon(20),
  regularPolygon(4, 1.27, 0.5),
  regularPolygon(4, 1.25),
  regularPolygon(3, 1.45),
  star(5, 1.35, 0.8),
  regularPolygon(6, 1.1),
  regularPolygon(3, 1.45, 0.5),
  star(4, 1.45, 0.75),
  regularPolygon(5, 1.15),
  star(8, 1.25, 0.85),
];

export function line(points: readonly Point[]): string {
  return `M${points.map(([x, y]) => `${Number(x.toFixed(3))} ${Number(y.toFixed(3))}`).join("L")}`;
}

export function polygon(points: readonly Point[]): string {
  return `${line(points)}Z`;
}

export function markPath(colour: number, [x, y]: Point, size: number): string {
  return polygon(MARKS[colour].map(([dx, dy]) => [x + dx * size, y + dy * size]));
}

export function Mark({ colour }: { colour: number }) {
  return (
    <svg class="mark" viewBox="-1.6 -1.6 3.2 3.2" aria-hidden="true">
      <path
        d={markPath(colour, [0, 0], 1)}
        style={{ fill: fillColour(colour) }}
        stroke={INK_ON_FILL}
        stroke-width="0.13"
      />
    </svg>
  );
}

export function Numeral({ at, size, value }: { at: Point; size: number; value: number }) {
  // Browsers set very small type badly, so it is set large and scaled down.
  return (
    <text
      transform={`translate(${at[0]} ${at[1]}) scale(${size / 16})`}
      dy="0.35em"
      text-anchor="middle"
      font-size="16"
      font-family="system-ui, sans-serif"
      font-weight="600"
      fill={INK_ON_FILL}
    >
      {value}
    </text>
  );
}
