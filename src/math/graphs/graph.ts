import { count } from "../../text/words.ts";
import type { Point } from "../geometry.ts";
import { range } from "../lists.ts";

export type Edge = readonly [number, number];

/** A simple graph on the vertices 0, …, order − 1. */
export interface Graph {
  readonly order: number;
  readonly edges: readonly Edge[];
}

/** A graph as a person gives it: with names, and perhaps a picture on any scale. */
export interface LabelledGraph extends Graph {
  readonly labels: readonly string[];
  readonly positions?: readonly Point[];
}

export function adjacency({ order, edges }: Graph): number[][] {
  const neighbours = range(order).map((): number[] => []);
  for (const [u, v] of edges) {
    neighbours[u].push(v);
    neighbours[v].push(u);
  }
  return neighbours;
}

export function degrees(graph: Graph): number[] {
  return adjacency(graph).map((neighbours) => neighbours.length);
}

export function sameEdge(a: Edge, b: Edge): boolean {
  return (a[0] === b[0] && a[1] === b[1]) || (a[0] === b[1] && a[1] === b[0]);
}

export function hasEdge(graph: Graph, edge: Edge): boolean {
  return graph.edges.some((other) => sameEdge(edge, other));
}

/** One number for an edge, whichever way round it is given. */
export function edgeKey(order: number, [u, v]: Edge): number {
  return Math.min(u, v) * order + Math.max(u, v);
}

/** The simple graph on these pairs: loops and repeats are dropped. */
export function simpleGraph(order: number, pairs: readonly Edge[]): Graph {
  const seen = new Set<number>();
  const edges: Edge[] = [];
  for (const edge of pairs) {
    const key = edgeKey(order, edge);
    if (edge[0] !== edge[1] && !seen.has(key)) edges.push(edge);
    seen.add(key);
  }
  return { order, edges };
}

/** Letters while they last, otherwise numbers from 1. */
export function defaultLabels(order: number): string[] {
  return range(order).map((v) => (order <= 26 ? String.fromCharCode(97 + v) : String(v + 1)));
}

export function edgeName(labels: readonly string[], [u, v]: Edge): string {
  return `${labels[u]}–${labels[v]}`;
}

export function countVertices(amount: number): string {
  return count(amount, "vertex", "vertices");
}

/** "10 vertices and 15 edges". */
export function describeSize(vertices: number, edges: number): string {
  return `${countVertices(vertices)} and ${count(edges, "edge")}`;
}
