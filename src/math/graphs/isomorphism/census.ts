import { stepBudget } from "../../budget.ts";
import { range, sum } from "../../lists.ts";
import { adjacency, type Edge, type Graph } from "../graph.ts";
import { isomorphism } from "./refine.ts";

const UNLIMITED = stepBudget(Infinity);

/** One graph of each shape on so many vertices. Each is a smaller one, with a vertex added in some way. */
export function allShapes(order: number): Graph[] {
  if (order === 0) return [{ order, edges: [] }];
  const last = order - 1;
  const kept = new Map<string, Graph[]>();
  for (const smaller of allShapes(last)) {
    for (const choice of range(2 ** last)) {
      const added = range(last)
        .filter((v) => (choice >> v) & 1)
        .map((v): Edge => [v, last]);
      const graph = { order, edges: [...smaller.edges, ...added] };
      const key = outline(graph);
      const alike = kept.get(key) ?? [];
      if (!alike.some((other) => isomorphism(graph, other, UNLIMITED)))
        kept.set(key, [...alike, graph]);
    }
  }
  return [...kept.values()].flat();
}

/** The same for isomorphic graphs, and for few others. */
function outline(graph: Graph): string {
  const around = adjacency(graph);
  return String(
    around.map((own) => `${own.length} ${sum(own.map((v) => around[v].length))}`).sort(),
  );
}
