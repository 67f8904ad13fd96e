/**
 * Makes a drawing legible by small pushes: vertices that overlap move apart, and a vertex that lies
 * on another's edge moves off it. A round costs the vertices times the vertices and edges.
 */
import { along, distance, distanceToSegment, nearestShare, type Point } from "../../geometry.ts";
import type { Graph } from "../graph.ts";

const MOST_ROUNDS = 60;
const MOST_WORK = 600_000;
/** In radii: the room that a vertex wants from another's centre, and from an edge. */
const FROM_VERTEX = 3.2;
const FROM_EDGE = 1.5;
/** The share of the shortfall that one push makes up. Edges are many, and matter less. */
const VERTEX_PUSH = 0.5;
const EDGE_PUSH = 0.15;

/** `radius` is that of a vertex as drawn. */
export function uncrowded(graph: Graph, start: readonly Point[], radius: number): Point[] {
  const { order, edges } = graph;
  const points = [...start];

  /** Moves `v` away from `spot`, and the vertices that `spot` belongs to the other way. */
  function part(v: number, spot: Point, owners: readonly number[], room: number, push: number) {
    const gap = distance(points[v], spot);
    if (gap >= room || gap === 0) return;
    const scale = (push * (room - gap)) / gap;
    const [dx, dy] = [scale * (points[v][0] - spot[0]), scale * (points[v][1] - spot[1])];
    points[v] = [points[v][0] + dx, points[v][1] + dy];
    for (const u of owners) {
      points[u] = [points[u][0] - dx / owners.length, points[u][1] - dy / owners.length];
    }
  }

  const rounds = Math.min(MOST_ROUNDS, Math.floor(MOST_WORK / (order * (order + edges.length))));
  for (let round = 0; round < rounds; round++) {
    for (let v = 0; v < order; v++) {
      for (const edge of edges) {
        const a = points[edge[0]];
        const b = points[edge[1]];
        if (distanceToSegment(points[v], a, b) >= FROM_EDGE * radius || edge.includes(v)) continue;
        part(v, along(a, b, nearestShare(points[v], a, b)), edge, FROM_EDGE * radius, EDGE_PUSH);
      }
    }
    for (let v = 0; v < order; v++) {
      for (let u = 0; u < v; u++) part(v, points[u], [u], FROM_VERTEX * radius, VERTEX_PUSH);
    }
  }
  return points;
}
