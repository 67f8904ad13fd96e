/** Changes to a network that someone is drawing. */
import type { Point } from "../geometry.ts";
import { type DrawnNetwork, type Feature, joinKey, type Link } from "./network.ts";
import { freeLabel } from "./sketch.ts";

export const BLANK_NETWORK: DrawnNetwork = { labels: [], positions: [], links: [] };

export function addVertex({ labels, positions, links }: DrawnNetwork, at: Point): DrawnNetwork {
  return { labels: [...labels, freeLabel(labels)], positions: [...positions, at], links };
}

/** Later vertices move down by one. */
export function removeVertex(network: DrawnNetwork, vertex: number): DrawnNetwork {
  const renumbered = (v: number) => (v > vertex ? v - 1 : v);
  return {
    labels: network.labels.toSpliced(vertex, 1),
    positions: network.positions.toSpliced(vertex, 1),
    links: network.links
      .filter(({ ends }) => !ends.includes(vertex))
      .map((link) => ({ ...link, ends: [renumbered(link.ends[0]), renumbered(link.ends[1])] })),
  };
}

export function removeLink(network: DrawnNetwork, index: number): DrawnNetwork {
  return { ...network, links: network.links.toSpliced(index, 1) };
}

/** Adds the link. Where it would be a repeat and repeats are not wanted, removes the one there is. */
export function join(
  network: DrawnNetwork,
  link: Link,
  features: readonly Feature[],
): DrawnNetwork {
  const twin = network.links.findIndex((old) => joinKey(network, old) === joinKey(network, link));
  return twin >= 0 && !features.includes("repeats")
    ? removeLink(network, twin)
    : { ...network, links: [...network.links, link] };
}
