/** The partial order of a network with no cycle: u is below v if arrows lead from u to v. */
import { filled, range } from "../../lists.ts";
import type { Edge, Graph } from "../graph.ts";
import { VertexSet } from "./vertex-set.ts";

function successors({ order, edges }: Graph): number[][] {
  const after = range(order).map((): number[] => []);
  for (const [u, v] of edges) after[u].push(v);
  return after;
}

/** Each vertex after all that are below it. Those on a cycle, or above one, are left out. */
export function linearExtension(graph: Graph, start: readonly number[] = []): number[] {
  const after = successors(graph);
  const waitingFor = filled(graph.order, 0);
  for (const [, v] of graph.edges) waitingFor[v]++;
  const listed = new Set([...start, ...range(graph.order).filter((v) => waitingFor[v] === 0)]);
  for (const u of listed) {
    for (const v of after[u]) if (--waitingFor[v] === 0) listed.add(v);
  }
  return [...listed];
}

/** Every vertex that cannot be listed has another such before it, so going back among them comes round. */
export function directedCycle(graph: Graph): number[] | undefined {
  const listed = new Set(linearExtension(graph));
  const before = new Map(graph.edges.filter(([u]) => !listed.has(u)).map(([u, v]) => [v, u]));
  const seen = new Set<number>();
  let [v] = before.keys();
  if (v === undefined) return undefined;
  for (; !seen.has(v); v = before.get(v) ?? v) seen.add(v);
  const backwards = [...seen];
  return backwards.slice(backwards.indexOf(v)).reverse();
}

/** For each vertex, all that are strictly above it. */
export function closure(graph: Graph): VertexSet[] {
  const after = successors(graph);
  const above = after.map(() => new VertexSet(graph.order));
  for (const u of linearExtension(graph).reverse()) {
    for (const v of after[u]) above[u].add(v).addAll(above[v]);
  }
  return above;
}

/** The pairs with nothing between them, which are the edges of the Hasse diagram. */
export function covers(graph: Graph): Edge[] {
  const [after, above] = [successors(graph), closure(graph)];
  return graph.edges.filter(([u, v]) => !after[u].some((between) => above[between].has(v)));
}

/** The number of steps in a longest chain up to each vertex. Those of one level are an antichain. */
export function levels(graph: Graph): number[] {
  const after = successors(graph);
  const level = filled(graph.order, 0);
  for (const u of linearExtension(graph)) {
    for (const v of after[u]) level[v] = Math.max(level[v], level[u] + 1);
  }
  return level;
}
