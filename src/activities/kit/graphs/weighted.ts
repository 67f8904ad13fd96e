/** What activities on weighted networks share: their checks, their ends and their random graphs. */
import { defaultLabels, type Edge } from "../../../math/graphs/graph.ts";
import { linkNames } from "../../../math/graphs/links.ts";
import { meshEdges, meshPoints } from "../../../math/graphs/mesh.ts";
import type { Link, Network } from "../../../math/graphs/network.ts";
import { range } from "../../../math/lists.ts";
import type { Random } from "../../../math/random.ts";
import { InputError } from "../../../text/input-error.ts";
import { quote, suggest } from "../../../text/words.ts";
import { OptionError, textOption } from "../../options.ts";

export const isNegative = ({ weight }: Link) => weight?.startsWith("-") ?? false;

/** Throws about the first link of a kind that the activity cannot take. */
export function refuseLinks(network: Network, isBad: (link: Link) => boolean, cause: string): void {
  const bad = network.links.findIndex(isBad);
  if (bad >= 0) throw new InputError(`The edge ${linkNames(network)[bad]} ${cause}`);
}

export function checkWeights(network: Network): void {
  if (isUnweighted(network)) return;
  const cause =
    "has no weight. Give every edge one, as in a-b:3, or none, and then each counts as 1.";
  refuseLinks(network, ({ weight }) => weight === undefined, cause);
}

export const isUnweighted = ({ links }: Network) =>
  links.every(({ weight }) => weight === undefined);

/** For the end of a task. */
export const unitWeights = (network: Network) =>
  isUnweighted(network) ? " Each edge counts as 1." : "";

export const endOption = (help: string) => textOption(help, 200);

/** The vertex that an option names. By default it is `s` or `t`, or else the first or the last. */
export function endOf({ labels }: Network, option: "from" | "to", label?: string): number {
  const found = labels.indexOf(label?.trim().normalize() ?? (option === "from" ? "s" : "t"));
  if (found >= 0) return found;
  if (label === undefined) return option === "from" ? 0 : labels.length - 1;
  const advice = labels.length <= 30 ? ` ${suggest(label, labels)}` : "";
  throw new OptionError(option, `there is no vertex called ${quote(label)}.${advice}`);
}

/** Letters between s and t, while those do not clash. */
export function labelsFromSToT(order: number): string[] {
  const between =
    order <= 20 ? defaultLabels(order - 2) : range(order - 2).map((v) => String(v + 1));
  return ["s", ...between, "t"];
}

/**
 * A mesh whose edges run from left to right. If it `isSplit`, it is two meshes drawn through one
 * another, with the first vertex in one and the last in the other. A released seed must keep its graph.
 */
export function weightedMesh(
  order: number,
  heaviest: number,
  isSplit: boolean,
  random: Random,
): Network {
  const positions = meshPoints(order, random);
  const mixed = [0, ...random.shuffled(range(order).slice(1, -1)), order - 1];
  const parts = isSplit ? [mixed.slice(0, order >> 1), mixed.slice(order >> 1)] : [mixed];
  const edges = parts.flatMap((part) =>
    meshEdges(
      positions,
      part.toSorted((u, v) => u - v),
    ),
  );
  const byEnds = (a: Edge, b: Edge) => a[0] - b[0] || a[1] - b[1];
  const weight = () => String(1 + random.below(heaviest));
  const links = edges.sort(byEnds).map((ends) => ({ ends, arrow: false, weight: weight() }));
  return { labels: defaultLabels(order), positions, links };
}
