/**
 * Reasoning about which edges a Hamilton cycle must use. A Hamilton path is a cycle through one more
 * vertex that is joined to all the others, so an edge to that vertex stands for being an end.
 */
import { filled, range } from "../../lists.ts";
import type { Edge, Graph } from "../graph.ts";
import { Partition } from "../partition.ts";

export type Use = "open" | "used" | "unused";
/** What is known of each edge. */
export type Case = readonly Use[];

export interface Tour extends Graph {
  /** The graph without the extra vertex. Its edges come first. */
  readonly graph: Graph;
  readonly edgesAt: readonly (readonly number[])[];
}

export function tourOf(graph: Graph, closed: boolean): Tour {
  const ends = closed ? [] : range(graph.order).map((v): Edge => [v, graph.order]);
  const [order, edges] = [graph.order + (closed ? 0 : 1), [...graph.edges, ...ends]];
  const edgesAt = range(order).map((): number[] => []);
  for (const [index, edge] of edges.entries()) for (const v of edge) edgesAt[v].push(index);
  return { graph, order, edges, edgesAt };
}

export const openCase = ({ edges }: Tour): Case => filled<Use>(edges.length, "open");

export function edgesAt(tour: Tour, known: Case, vertex: number, use: Use): number[] {
  return tour.edgesAt[vertex].filter((edge) => known[edge] === use);
}

/** Once two edges at a vertex are used, its others are not. */
export function using(tour: Tour, known: Case, edges: readonly number[]): Case {
  const next = [...known];
  for (const edge of edges) next[edge] = "used";
  for (const v of edges.flatMap((edge) => tour.edges[edge])) {
    if (edgesAt(tour, next, v, "used").length < 2) continue;
    for (const other of edgesAt(tour, next, v, "open")) next[other] = "unused";
  }
  return next;
}

/** A vertex is `stranded` with under two edges left, and `forced` with just two, not both yet used. */
export type Finding = "stranded" | "short" | "apart" | "forced" | "complete";

/** What can be seen at each vertex. A cycle of used edges is `short` unless it is `complete`. */
export function findings(tour: Tour, known: Case): (Finding | undefined)[] {
  const { graph, order, edges } = tour;
  const [chains, pieces] = [new Partition(order), new Partition(order)];
  const closing: number[] = [];
  let [used, apart] = [0, graph.order - 1];
  for (const [edge, [u, v]] of edges.entries()) {
    if (known[edge] === "used" && !chains.merge(u, v)) closing.push(u);
    if (known[edge] === "used") used++;
    if (known[edge] !== "unused" && edge < graph.edges.length && pieces.merge(u, v)) apart--;
  }
  const cycles = closing.map((v) => chains.find(v));
  return range(graph.order).map((v) => {
    if (cycles.includes(chains.find(v))) {
      return used === order && cycles.length === 1 ? "complete" : "short";
    }
    const open = edgesAt(tour, known, v, "open").length;
    const left = open + edgesAt(tour, known, v, "used").length;
    if (left < 2) return "stranded";
    if (apart > 0) return "apart";
    return left === 2 && open > 0 ? "forced" : undefined;
  });
}
