import type { Network } from "./network.ts";

/**
 * Both ways along every link, laid out for searches that must be fast. Arc 2i runs along link i, and
 * arc 2i + 1 back. The arcs from v are `first[v]`, `next[first[v]]` and so on, until −1.
 */
export interface Arcs {
  readonly head: Int32Array;
  readonly first: Int32Array;
  readonly next: Int32Array;
}

export const linkOf = (arc: number) => arc >> 1;
export const opposite = (arc: number) => arc ^ 1;

export function arcsOf({ labels, links }: Network): Arcs {
  const head = new Int32Array(2 * links.length);
  const next = new Int32Array(2 * links.length);
  const first = new Int32Array(labels.length).fill(-1);
  for (let arc = head.length - 1; arc >= 0; arc--) {
    const { ends } = links[linkOf(arc)];
    const tail = ends[arc & 1];
    head[arc] = ends[opposite(arc) & 1];
    next[arc] = first[tail];
    first[tail] = arc;
  }
  return { head, first, next };
}
