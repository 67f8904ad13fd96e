import type { Point } from "../../../math/geometry.ts";
import { type Edge, type Graph, hasEdge } from "../../../math/graphs/graph.ts";

export type Selection = { readonly vertex: number } | { readonly edge: Edge };

/** What a tap, or Enter, landed on. */
export type Target =
  { readonly vertex: number } | { readonly point: Point; readonly edge?: number };

export function selectedVertex(selection: Selection | undefined): number | undefined {
  return selection && "vertex" in selection ? selection.vertex : undefined;
}

export function selectedEdge(selection: Selection | undefined): Edge | undefined {
  return selection && "edge" in selection ? selection.edge : undefined;
}

/** Picking a vertex and then a neighbour picks their edge. Picking it again lets it go. */
export function afterPicking(
  graph: Graph,
  selection: Selection | undefined,
  picked: Selection,
): Selection | undefined {
  const [first, second] = [selectedVertex(selection), selectedVertex(picked)];
  if (first === undefined || second === undefined) return picked;
  if (first === second) return undefined;
  return hasEdge(graph, [first, second]) ? { edge: [first, second] } : picked;
}
