/**
 * Stress majorisation: each vertex in turn goes to where its distances on the page best match its
 * distances in the graph. A round costs time quadratic in the number of vertices.
 */
import type { Point } from "../../geometry.ts";
import { allDistances, UNREACHED } from "../distances.ts";
import type { Graph } from "../graph.ts";

const MOST_ROUNDS = 120;
const MOST_WORK = 4_000_000;
/** How far apart separate islands like to be. */
const SEA = 3;

/** Edges come out about 1 long, and the drawing lies the same way round as `start`. */
export function stressLayout(graph: Graph, start: readonly Point[]): Point[] {
  const { order } = graph;
  const distances = allDistances(graph);
  // A nudge parts vertices that start together or in one line.
  const xs = start.map(([x], v) => x + ((v * 7) % 11) / 100 + v / 10_000);
  const ys = start.map(([, y], v) => y + ((v * 5) % 13) / 100);
  const rounds = Math.min(MOST_ROUNDS, Math.ceil(MOST_WORK / (order * order)));
  for (let round = 0; round < rounds && order > 1; round++) {
    for (let u = 0; u < order; u++) {
      let [x, y, weights] = [0, 0, 0];
      for (let v = 0; v < order; v++) {
        if (v === u) continue;
        const ideal = distances[u][v] === UNREACHED ? SEA : distances[u][v];
        const [dx, dy] = [xs[u] - xs[v], ys[u] - ys[v]];
        const stretch = ideal / (Math.sqrt(dx * dx + dy * dy) || 1);
        const weight = 1 / (ideal * ideal);
        x += weight * (xs[v] + dx * stretch);
        y += weight * (ys[v] + dy * stretch);
        weights += weight;
      }
      [xs[u], ys[u]] = [x / weights, y / weights];
    }
  }
  return xs.map((x, v) => [x, ys[v]]);
}
