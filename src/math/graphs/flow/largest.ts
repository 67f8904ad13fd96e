import type { Budget } from "../../budget.ts";
import { range } from "../../lists.ts";
import { type Arcs, arcsOf, opposite } from "../arcs.ts";
import type { Network } from "../network.ts";

/**
 * Dinic's algorithm. It layers the residual graph by distance from the source, and fills every
 * shortest path before it layers again. That distance grows each time, so there are under n phases.
 * The vertices that the last layering reaches are the source's side of a least cut.
 */
export function largestFlow(
  network: Network,
  capacities: readonly bigint[],
  source: number,
  sink: number,
  budget: Budget,
): { flow: bigint[]; cut: number[] } | undefined {
  const arcs = arcsOf(network);
  const room: bigint[] = [];
  for (const [link, { arrow }] of network.links.entries()) {
    room.push(capacities[link], arrow ? 0n : capacities[link]);
  }
  while (budget.spend(room.length)) {
    const layer = layers(arcs, room, source, sink);
    if (layer[sink] < 0) {
      return {
        flow: network.links.map((_, link) => capacities[link] - room[2 * link]),
        cut: range(layer.length).filter((v) => layer[v] >= 0),
      };
    }
    fillShortestPaths(arcs, room, layer, source, sink);
  }
  return undefined;
}

function layers(
  { head, first, next }: Arcs,
  room: readonly bigint[],
  source: number,
  sink: number,
): Int32Array {
  const layer = new Int32Array(first.length).fill(-1);
  layer[source] = 0;
  const queue = [source];
  for (const u of queue) {
    if (layer[sink] >= 0) break;
    for (let arc = first[u]; arc >= 0; arc = next[arc]) {
      if (layer[head[arc]] >= 0 || room[arc] === 0n) continue;
      layer[head[arc]] = layer[u] + 1;
      queue.push(head[arc]);
    }
  }
  return layer;
}

/** An arc that once leads nowhere is never tried again, so each path costs only its own length. */
function fillShortestPaths(
  { head, first, next }: Arcs,
  room: bigint[],
  layer: Int32Array,
  source: number,
  sink: number,
): void {
  const untried = first.slice();
  let path: number[] = [];
  while (untried[source] >= 0) {
    const u = path.length > 0 ? head[path[path.length - 1]] : source;
    const arc = untried[u];
    if (u === sink) {
      const amount = room[path.reduce((a, b) => (room[b] < room[a] ? b : a))];
      for (const used of path) {
        room[used] -= amount;
        room[opposite(used)] += amount;
      }
      path = [];
    } else if (arc < 0) {
      layer[u] = -1;
      path.pop();
    } else if (layer[head[arc]] === layer[u] + 1 && room[arc] > 0n) path.push(arc);
    else untried[u] = next[arc];
  }
}
