import type { ColouredGraph } from "../../../math/flood/regions.ts";
import type { Point } from "../../../math/geometry.ts";
import { fillColour, INK_ON_FILL } from "../../kit/palette.ts";
import { line, markPath, Numeral } from "./marks.tsx";

export const GRAPH_SIDE = 100;
export const GRAPH_VIEW_BOX = `0 0 ${GRAPH_SIDE} ${GRAPH_SIDE}`;

export interface GraphScene {
  readonly graph: ColouredGraph;
  readonly points: readonly Point[];
  readonly numbers: readonly number[];
}

export function vertexRadius(order: number): number {
  // The last vertex has the picture to itself.
  return order === 1 ? 12 : Math.min(4.4, 18 / Math.sqrt(order));
}

/** A coloured graph. It needs no style sheet. */
export function GraphPicture({ graph, points, numbers }: GraphScene) {
  const radius = vertexRadius(graph.order);
  return (
    <g>
      <path
        d={graph.edges.map(([u, v]) => line([points[u], points[v]])).join("")}
        stroke="currentColor"
        stroke-width={radius / 9}
        opacity="0.55"
      />
      {points.map((point, v) => (
        <g key={v}>
          <path
            d={markPath(graph.colours[v], point, radius)}
            style={{ fill: fillColour(graph.colours[v]) }}
            stroke={INK_ON_FILL}
            stroke-width={radius / 12}
            stroke-linejoin="round"
          />
          <Numeral at={point} size={radius * 0.95} value={numbers[v]} />
        </g>
      ))}
    </g>
  );
}
