import { exits, reachable, reversed } from "../../math/graphs/links.ts";
import type { Link, Network } from "../../math/graphs/network.ts";
import type { Random } from "../../math/random.ts";
import { isPossible, type Kind } from "../kit/certificate/kinds.ts";
import { labelsFromSToT, weightedMesh } from "../kit/graphs/weighted.ts";

export interface Options {
  readonly from?: string;
  readonly to?: string;
  readonly method?: "dijkstra";
  readonly directed?: boolean;
  readonly kind?: Kind;
}

const LONGEST = 9;
const BACKWARDS_ONE_IN = 4;

export function generate(
  order: number,
  random: Random,
  { directed, kind = "possible" }: Options,
): Network {
  const hasPath = isPossible(kind, random);
  const pointed = ({ ends: [u, v], weight }: Link): Link => {
    const isBackward = u > 0 && random.below(BACKWARDS_ONE_IN) === 0;
    return { ends: isBackward ? [v, u] : [u, v], arrow: true, weight };
  };
  for (;;) {
    const mesh = weightedMesh(order, LONGEST, !hasPath && !directed, random);
    const links = directed ? mesh.links.map(pointed) : mesh.links;
    const network = { ...mesh, labels: labelsFromSToT(order), links };
    const reached = reachable(network, 0);
    // Where there is no path, the trouble must not be plain from the end alone.
    const isEntered = exits(reversed(network))[order - 1].length > 0;
    if (hasPath ? reached.size === order : !reached.has(order - 1) && isEntered) return network;
  }
}
