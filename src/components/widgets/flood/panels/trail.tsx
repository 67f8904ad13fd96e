import type { Grid } from "../../../../math/flood/grid.ts";
import { foundIn, type TraversalStep, waitingAfter } from "../../../../math/flood/traversal.ts";
import type { Point } from "../../../../math/geometry.ts";
import { fillColour, INK_ON_FILL } from "../../../kit/palette.ts";
import { vertexRadius } from "../graph-picture.tsx";
import { line, markPath, Numeral } from "../marks.tsx";
import { areaPath, centreOf } from "../tiles.ts";

interface Props {
  readonly steps: readonly TraversalStep[];
  readonly colour: number;
  readonly grid?: Grid;
  /** The places of the vertices, where there is no grid. */
  readonly points: readonly Point[];
  numberOf(vertex: number): number;
}

/** A search so far: what it has painted, its tree, and a white disc on all that is waiting. */
export function Trail({ steps, colour, grid, points, numberOf }: Props) {
  const found = foundIn(steps);
  const waiting = new Set(waitingAfter(steps));
  const place = (v: number) => (grid ? centreOf(grid, v) : points[v]);
  const radius = grid ? 0.3 : vertexRadius(points.length) * 1.1;
  const tree = steps.flatMap(({ at, found: next }) =>
    at === undefined || next === undefined ? [] : line([place(at), place(next)]),
  );
  const paint = grid
    ? areaPath(grid, found)
    : found.map((v) => markPath(colour, place(v), radius * 1.3)).join("");
  return (
    <g>
      <path d={paint} style={{ fill: fillColour(colour) }} />
      <path
        d={tree.join("")}
        stroke={grid ? INK_ON_FILL : "currentColor"}
        stroke-width={radius / 5}
      />
      {found.map((v) => (
        <g key={v}>
          <circle
            cx={place(v)[0]}
            cy={place(v)[1]}
            r={radius * (waiting.has(v) ? 1 : 0.8)}
            style={{ fill: waiting.has(v) ? "#fff" : fillColour(colour) }}
            stroke={waiting.has(v) ? INK_ON_FILL : "none"}
            stroke-width={radius / 7}
          />
          <Numeral at={place(v)} size={radius * 1.15} value={numberOf(v)} />
        </g>
      ))}
    </g>
  );
}
