/** Distances from one vertex, along links of any length. */
import TinyQueue from "tinyqueue";
import type { Budget } from "../budget.ts";
import { filled } from "../lists.ts";
import { arcsOf, isBackward, linkOf } from "./arcs.ts";
import type { Network } from "./network.ts";

export interface Distances {
  /** There is none for a vertex that cannot be reached. */
  readonly distance: readonly (bigint | undefined)[];
  /** The link by which a shortest path arrives at each vertex. */
  readonly arrival: readonly number[];
}

/** Dijkstra's algorithm, in time m log n. No length may be negative. */
export function dijkstra(network: Network, lengths: readonly bigint[], source: number): Distances {
  const { head, first, next } = arcsOf(network);
  const distance = filled<bigint | undefined>(first.length, undefined).with(source, 0n);
  const arrival = filled(first.length, -1);
  const waiting = new TinyQueue([{ vertex: source, far: 0n }], (a, b) => (a.far < b.far ? -1 : 1));
  for (let nearest = waiting.pop(); nearest; nearest = waiting.pop()) {
    const { vertex, far } = nearest;
    if (far !== distance[vertex]) continue;
    for (let arc = first[vertex]; arc >= 0; arc = next[arc]) {
      if (isBackward(arc) && network.links[linkOf(arc)].arrow) continue;
      const offered = far + lengths[linkOf(arc)];
      const known = distance[head[arc]];
      if (known !== undefined && known <= offered) continue;
      distance[head[arc]] = offered;
      arrival[head[arc]] = linkOf(arc);
      waiting.push({ vertex: head[arc], far: offered });
    }
  }
  return { distance, arrival };
}

/**
 * Bellman and Ford's algorithm, among the vertices that are `wanted`. Each round settles one more
 * step of every shortest path, so a label that still falls in round n has a negative cycle behind it.
 */
export function bellmanFord(
  { labels, links }: Network,
  lengths: readonly bigint[],
  source: number,
  wanted: (vertex: number) => boolean,
  budget: Budget,
): Distances | { readonly cycle: number[] } | undefined {
  const distance = filled<bigint | undefined>(labels.length, undefined).with(source, 0n);
  const arrival = filled(labels.length, -1);
  let lowered: number | undefined;

  function relax(link: number, u: number, v: number): void {
    const [from, known] = [distance[u], distance[v]];
    if (from === undefined || !wanted(v)) return;
    if (known !== undefined && known <= from + lengths[link]) return;
    [distance[v], arrival[v], lowered] = [from + lengths[link], link, v];
  }

  for (let round = 1; budget.spend(links.length); round++) {
    lowered = undefined;
    for (const [link, { ends, arrow }] of links.entries()) {
      relax(link, ends[0], ends[1]);
      if (!arrow) relax(link, ends[1], ends[0]);
    }
    if (lowered === undefined) return { distance, arrival };
    if (round === labels.length) return { cycle: cycleBehind({ labels, links }, arrival, lowered) };
  }
  return undefined;
}

function previous({ links }: Network, arrival: readonly number[], vertex: number): number {
  const [u, v] = links[arrival[vertex]].ends;
  return vertex === v ? u : v;
}

function cycleBehind(network: Network, arrival: readonly number[], vertex: number): number[] {
  const seen = new Set<number>();
  let v = vertex;
  for (; !seen.has(v); v = previous(network, arrival, v)) seen.add(v);
  const backwards = [...seen];
  return backwards
    .slice(backwards.indexOf(v))
    .map((u) => arrival[u])
    .reverse();
}

/** The vertices of a shortest path to one that was reached. */
export function pathTo(network: Network, { arrival }: Distances, target: number): number[] {
  const backwards = [target];
  for (const v of backwards) if (arrival[v] >= 0) backwards.push(previous(network, arrival, v));
  return backwards.reverse();
}
