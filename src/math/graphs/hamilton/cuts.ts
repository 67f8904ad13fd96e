import type { Budget } from "../../budget.ts";
import { combinations } from "../../enumerate.ts";
import { range } from "../../lists.ts";
import { adjacency, type Graph } from "../graph.ts";
import { componentsWithout } from "../search.ts";

/**
 * Some vertices whose removal leaves more than `spare` pieces beyond their own number. No quick way to
 * find them is known. It tries all that is outside a large independent set, and then small sets in turn.
 */
export function tooManyPieces(graph: Graph, spare: number, budget: Budget): number[] | undefined {
  const neighbours = adjacency(graph);
  const byDegree = range(graph.order).sort((u, v) => neighbours[v].length - neighbours[u].length);

  function* candidates(): Generator<number[]> {
    yield* combinations(byDegree, 1);
    const outside = new Set<number>();
    for (const v of byDegree.toReversed()) {
      if (!outside.has(v)) for (const u of neighbours[v]) outside.add(u);
    }
    if (outside.size > 0) yield [...outside];
    for (let size = 2; 2 * size < graph.order; size++) yield* combinations(byDegree, size);
  }

  for (const cut of candidates()) {
    if (!budget.spend(graph.order + graph.edges.length)) break;
    if (componentsWithout(graph, cut).length > cut.length + spare) return cut.sort((u, v) => u - v);
  }
  return undefined;
}
