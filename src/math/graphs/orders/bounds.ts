/** The theorems of Dilworth and Mirsky, each with the two things that it says have one size. */
import type { Budget } from "../../budget.ts";
import { groupBy, range } from "../../lists.ts";
import type { Graph } from "../graph.ts";
import { closure, levels, linearExtension } from "./order.ts";
import { VertexSet } from "./vertex-set.ts";

/**
 * Chains are a matching of each element with the next one up, so the fewest come from a largest matching.
 * The searches that fail to enlarge it give König's cover, and what that leaves out is an antichain.
 */
export function chainsAndAntichain(
  graph: Graph,
  budget: Budget,
): { chains: number[][]; antichain: number[] } | undefined {
  const { order } = graph;
  const above = closure(graph);
  const next = new Map<number, number>();
  const previous = new Map<number, number>();
  const taken = new VertexSet(order);
  let exhausted = new VertexSet(order);
  const stuck: number[] = [];

  function relink(top: number, cameFrom: ReadonlyMap<number, number>): void {
    taken.add(top);
    for (let v: number | undefined = top; v !== undefined; ) {
      const u: number = cameFrom.get(v) ?? v;
      const freed = next.get(u);
      next.set(u, v);
      previous.set(v, u);
      v = freed;
    }
  }

  function findNext(root: number): void {
    const seen = new VertexSet(order).addAll(exhausted);
    const cameFrom = new Map<number, number>();
    const queue = [root];
    for (const u of queue) {
      const free = above[u].oneOutside(taken);
      if (free !== undefined) {
        relink(free, cameFrom.set(free, u));
        return;
      }
      for (let v = above[u].oneOutside(seen); v !== undefined; v = above[u].oneOutside(seen)) {
        seen.add(v);
        cameFrom.set(v, u);
        queue.push(previous.get(v) ?? v);
      }
    }
    exhausted = seen;
    stuck.push(...queue);
  }

  for (const root of linearExtension(graph).reverse()) {
    if (!budget.spend(order)) return undefined;
    findNext(root);
  }
  const chains = range(order)
    .filter((v) => !previous.has(v))
    .map((bottom) => [bottom]);
  for (const chain of chains) {
    for (let v = next.get(chain[0]); v !== undefined; v = next.get(v)) chain.push(v);
  }
  return { chains, antichain: stuck.filter((v) => !exhausted.has(v)).sort((u, v) => u - v) };
}

/** The levels are antichains, and a longest chain steps down through every one. */
export function antichainsAndChain(graph: Graph): { antichains: number[][]; chain: number[] } {
  const level = levels(graph);
  const layers = groupBy(range(graph.order), (v) => level[v]);
  const antichains = range(layers.size).map((height) => layers.get(height) ?? []);
  const steps = graph.edges.filter(([u, v]) => level[v] === level[u] + 1);
  const below = new Map(steps.map(([u, v]) => [v, u]));
  const chain: number[] = [];
  for (let v = antichains.at(-1)?.[0]; v !== undefined; v = below.get(v)) chain.push(v);
  return { antichains, chain: chain.reverse() };
}
