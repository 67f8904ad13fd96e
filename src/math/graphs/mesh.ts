/** Random graphs that come with a clear picture. A released seed must keep its graph. */
import { cross, distance, distanceToSegment, type Point } from "../geometry.ts";
import { pairs, range } from "../lists.ts";
import type { Random } from "../random.ts";
import { BOARD, onBoard, vertexRadius } from "./board.ts";
import type { Drawing } from "./drawing.ts";
import type { Edge } from "./graph.ts";

/** In vertex radii: how near an edge may pass to a vertex. */
const CLEARANCE = 2.2;

/** Points in staggered columns, each a little out of true, from left to right. */
export function meshPoints(order: number, random: Random): Drawing {
  const columns = Math.ceil(Math.sqrt(order * 1.3));
  const heights = random.shuffled(range(columns).map((i) => Math.floor((order + i) / columns)));
  const [width, height] = [BOARD.width - 2 * BOARD.margin, BOARD.height - 2 * BOARD.margin];
  const jitter = () => (random.below(31) - 15) / 100;
  return heights.flatMap((rows, column) =>
    range(rows).map((row): Point => {
      const down = (row + (column % 2 === 0 ? 0.1 : 0.5) + jitter()) / (rows - 0.4);
      const across = (column + 0.15 + jitter()) / (columns - 0.7);
      return onBoard([BOARD.margin + width * across, BOARD.margin + height * down]);
    }),
  );
}

/** Joins these vertices, nearest first, wherever an edge crosses no other and grazes no vertex. */
export function meshEdges(
  points: Drawing,
  among: readonly number[] = range(points.length),
): Edge[] {
  const clearance = CLEARANCE * vertexRadius(points.length);
  const length = ([u, v]: Edge) => distance(points[u], points[v]);
  const edges: Edge[] = [];
  for (const [u, v] of pairs(among).sort((a, b) => length(a) - length(b))) {
    const grazes = points.some(
      (point, w) =>
        w !== u && w !== v && distanceToSegment(point, points[u], points[v]) < clearance,
    );
    const crosses = ([x, y]: Edge) => cross(points[u], points[v], points[x], points[y]);
    if (!grazes && !edges.some(crosses)) edges.push([u, v]);
  }
  return edges;
}
