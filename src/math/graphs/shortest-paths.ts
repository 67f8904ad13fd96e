/** Distances from one vertex, along links of any length. */
import FlatQueue from "flatqueue";
import type { Budget } from "../budget.ts";
import { filled, sum } from "../lists.ts";
import { arcsOf, linkOf } from "./arcs.ts";
import type { Network } from "./network.ts";

export interface Distances<Length = bigint> {
  /** There is none for a vertex that cannot be reached. */
  readonly distance: readonly (Length | undefined)[];
  /** The link by which a shortest path arrives at each vertex. */
  readonly arrival: readonly number[];
}

/** Whether no length is negative, and every sum of them is a whole number that a double holds. */
export function areSmall(lengths: readonly number[]): boolean {
  const isWhole = (length: number) => Number.isInteger(length) && length >= 0;
  return lengths.every(isWhole) && Number.isSafeInteger(2 * sum(lengths));
}

/** The way back along an arrow is infinitely long. */
function arcLengths({ links }: Network, lengths: readonly number[]): Float64Array {
  const cost = new Float64Array(2 * links.length);
  for (let link = 0; link < links.length; link++) {
    cost[2 * link] = lengths[link];
    cost[2 * link + 1] = links[link].arrow ? Infinity : lengths[link];
  }
  return cost;
}

/** Dijkstra's algorithm, in time m log n. It is exact where `areSmall` holds. */
export function dijkstra(
  network: Network,
  lengths: readonly number[],
  source: number,
): Distances<number> {
  const { head, first, next } = arcsOf(network);
  const cost = arcLengths(network, lengths);
  const known = new Float64Array(first.length).fill(Infinity);
  const arrival = filled(first.length, -1);
  known[source] = 0;
  const isSettled = new Uint8Array(first.length);
  const waiting = new FlatQueue<number>();
  for (let vertex: number | undefined = source; vertex !== undefined; vertex = waiting.pop()) {
    if (isSettled[vertex]) continue;
    isSettled[vertex] = 1;
    for (let arc = first[vertex]; arc >= 0; arc = next[arc]) {
      const offered = known[vertex] + cost[arc];
      if (known[head[arc]] <= offered) continue;
      known[head[arc]] = offered;
      arrival[head[arc]] = linkOf(arc);
      waiting.push(head[arc], offered);
    }
  }
  return { distance: arrival.map((_, v) => (known[v] < Infinity ? known[v] : undefined)), arrival };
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
export function pathTo(
  network: Network,
  { arrival }: Distances<unknown>,
  target: number,
): number[] {
  const backwards = [target];
  for (const v of backwards) if (arrival[v] >= 0) backwards.push(previous(network, arrival, v));
  return backwards.reverse();
}
