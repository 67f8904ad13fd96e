/** What more a flow could carry. On an edge with no arrow, a negative amount runs from its second end. */
import { range } from "../../lists.ts";
import type { Network } from "../network.ts";
import { least } from "../weights.ts";

export interface Flowing {
  readonly network: Network;
  readonly capacities: readonly bigint[];
  readonly flow: readonly bigint[];
}

/** What leaves each vertex, less what arrives. */
export function surpluses({ labels, links }: Network, flow: readonly bigint[]): bigint[] {
  const surplus = labels.map(() => 0n);
  for (const [link, { ends }] of links.entries()) {
    surplus[ends[0]] += flow[link];
    surplus[ends[1]] -= flow[link];
  }
  return surplus;
}

/** How much more one link can take from u to v, if only by sending less the other way. */
function roomOn(
  { network, capacities, flow }: Flowing,
  link: number,
  u: number,
  v: number,
): bigint {
  const { ends, arrow } = network.links[link];
  if (ends[0] === u && ends[1] === v) return capacities[link] - flow[link];
  if (ends[0] === v && ends[1] === u) return flow[link] + (arrow ? 0n : capacities[link]);
  return 0n;
}

export function room(flowing: Flowing, u: number, v: number): bigint {
  return flowing.flow.reduce((total, _, link) => total + roomOn(flowing, link, u, v), 0n);
}

/** The arcs of the residual graph, with one at most from any vertex to another. */
export function residualArcs(flowing: Flowing): { ends: [number, number]; room: bigint }[] {
  const arcs = new Map<string, { ends: [number, number]; room: bigint }>();
  for (const [link, { ends }] of flowing.network.links.entries()) {
    for (const [u, v] of [ends, ends.toReversed()]) {
      const total = roomOn(flowing, link, u, v) + (arcs.get(`${u} ${v}`)?.room ?? 0n);
      if (total > 0n && u !== v) arcs.set(`${u} ${v}`, { ends: [u, v], room: total });
    }
  }
  return [...arcs.values()];
}

/** The flow once an amount has gone along a path that has room for it. It cancels before it adds. */
export function augmented(flowing: Flowing, path: readonly number[], amount: bigint): bigint[] {
  const { links } = flowing.network;
  const flow = [...flowing.flow];
  for (const [i, v] of path.slice(1).entries()) {
    const u = path[i];
    const isForward = (link: number) => Number(links[link].ends[0] === u);
    let left = amount;
    for (const link of range(links.length).sort((a, b) => isForward(a) - isForward(b))) {
      const sent = least([left, roomOn(flowing, link, u, v)]);
      flow[link] += isForward(link) ? sent : -sent;
      left -= sent;
    }
  }
  return flow;
}
