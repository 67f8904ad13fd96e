import type { PosedGraph } from "../../../activities/kit/graphs/source.ts";
import { distanceToSegment, type Point } from "../../../math/geometry.ts";
import { leastBy } from "../../../math/lists.ts";
import { Edges, type Looks, vertexRadius } from "../../kit/graph/picture.tsx";

const REACH = 30;

/** The number of the edge under a point, if there is one. */
export function edgeAt({ edges, positions }: PosedGraph, point: Point): number | undefined {
  const gaps = edges.map(([u, v]) => distanceToSegment(point, positions[u], positions[v]));
  return leastBy(gaps.keys(), (index) => (gaps[index] <= REACH ? gaps[index] : Infinity));
}

interface Props {
  readonly base: PosedGraph;
  /** How the line graph's vertices look. Each lends its colour to its edge. */
  readonly vertexLook: Looks["vertexLook"];
}

/** The graph whose edges are being coloured, drawn beneath the discs that stand for them. */
export function BaseGraph({ base, vertexLook }: Props) {
  const size = vertexRadius(base.order) * 0.62;
  const edgeLook: Looks["edgeLook"] = (_, index) => {
    const stroke = vertexLook?.(index)?.fill;
    return stroke ? { stroke, weight: 3.2 } : undefined;
  };
  return (
    <g text-anchor="middle" font-size={size * 1.25}>
      <Edges scene={base} edgeLook={edgeLook} />
      {base.positions.map(([x, y], v) => (
        <g key={base.labels[v]} transform={`translate(${x} ${y})`}>
          <circle r={size} fill="currentColor" />
          {base.labels[v].length < 3 && (
            <text dy="0.34em" fill="var(--paper)">
              {base.labels[v]}
            </text>
          )}
        </g>
      ))}
    </g>
  );
}
