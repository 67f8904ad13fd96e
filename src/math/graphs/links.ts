/** Following the links of a network, and naming them. */
import { groupBy, range } from "../lists.ts";
import { joinKey, type Link, type Network } from "./network.ts";

/** Where a link leads from this vertex, if it can be followed from there. */
export function across({ ends: [u, v], arrow }: Link, from: number): number | undefined {
  if (from === u) return v;
  return from === v && !arrow ? u : undefined;
}

/** For each vertex, the links that can be followed from it. A loop is listed once. */
export function exits({ labels, links }: Network): number[][] {
  const found = labels.map((): number[] => []);
  for (const [index, { ends, arrow }] of links.entries()) {
    found[ends[0]].push(index);
    if (!arrow && ends[0] !== ends[1]) found[ends[1]].push(index);
  }
  return found;
}

/** Each vertex that can be reached, nearest first, with the vertex before it on a way there. */
export function reachable(network: Network, from: number): Map<number, number> {
  const leaving = exits(network);
  const before = new Map([[from, from]]);
  for (const u of before.keys()) {
    for (const link of leaving[u]) {
      const v = across(network.links[link], u) ?? u;
      if (!before.has(v)) before.set(v, u);
    }
  }
  return before;
}

/** The same network with every arrow turned round. */
export function reversed(network: Network): Network {
  const links = network.links.map(
    (link): Link => ({ ...link, ends: [link.ends[1], link.ends[0]] }),
  );
  return { ...network, links };
}

/** The links that can be followed out of a set of vertices. */
export function linksOutOf({ links }: Network, vertices: readonly number[]): number[] {
  const inside = new Set(vertices);
  return range(links.length).filter((index) => {
    const { ends, arrow } = links[index];
    return inside.has(ends[0]) !== inside.has(ends[1]) && (!arrow || inside.has(ends[0]));
  });
}

/** The links that can be followed from one vertex to another. */
export function linksBetween({ links }: Network, from: number, to: number): number[] {
  return range(links.length).filter((index) => across(links[index], from) === to);
}

/** "a–b" or "a→b" for each link, and "a–b #2" where there are several. */
export function linkNames(network: Network): string[] {
  const { labels, links } = network;
  const alike = groupBy(links.keys(), (index) => joinKey(network, links[index]));
  return links.map((link, index) => {
    const name = link.ends.map((v) => labels[v]).join(link.arrow ? "→" : "–");
    const twins = alike.get(joinKey(network, link)) ?? [];
    return twins.length > 1 ? `${name} #${twins.indexOf(index) + 1}` : name;
  });
}

/** An exact number as people write it: "5/2" as 2.5, but "1/3" as it is. */
export function amountText(amount: number | string): string {
  const [top, bottom = "1"] = String(amount).split("/");
  // With so few digits, the nearest double prints as the exact quotient.
  const isShortDecimal = 1_000_000 % Number(bottom) === 0 && top.length <= 9;
  return isShortDecimal ? String(Number(top) / Number(bottom)) : String(amount);
}

export function weightText({ weight }: Link): string | undefined {
  return weight === undefined ? undefined : amountText(weight);
}
