/** Graphs with a trail, and graphs that only just lack one. */
import { eulerTrail, withParities } from "../../math/graphs/euler.ts";
import { defaultLabels, degrees, type Graph } from "../../math/graphs/graph.ts";
import { across } from "../../math/graphs/links.ts";
import { meshEdges, meshPoints } from "../../math/graphs/mesh.ts";
import { type Link, multigraph, type Network, networkOf } from "../../math/graphs/network.ts";
import { components } from "../../math/graphs/search.ts";
import { range } from "../../math/lists.ts";
import type { Random } from "../../math/random.ts";
import { isPossible, type Kind } from "../kit/certificate/kinds.ts";

export interface Options {
  readonly closed: boolean;
  readonly directed?: boolean;
  readonly kind?: Kind;
}

/** One in so many of the graphs without a trail is in two pieces, if it has the vertices for that. */
const SPLIT = { oneIn: 4, leastOrder: 8 };

export function generate(
  order: number,
  random: Random,
  { closed, directed, kind }: Options,
): Network {
  const hasTrail = isPossible(kind ?? "any", random);
  const isSplit = !hasTrail && order >= SPLIT.leastOrder && random.below(SPLIT.oneIn) === 0;
  const isSpoilt = !hasTrail && !isSplit;
  const ends = closed || isSplit ? 0 : 2;
  const odd = isSpoilt && !directed ? ends + 2 : ends;
  for (;;) {
    const mesh = meshWith(order, isSplit ? 2 : 1, odd, random);
    const network = mesh && directed ? oriented(mesh, isSpoilt, random) : mesh;
    if (network && (eulerTrail(network, closed) !== undefined) === hasTrail) return network;
  }
}

/** Two pieces are drawn through one another, so that they must be looked for. */
function meshWith(order: number, pieces: number, odd: number, random: Random): Network | undefined {
  const positions = meshPoints(order, random);
  const shuffled = random.shuffled(range(order));
  const parts = range(pieces).map((piece) => shuffled.filter((_, i) => i % pieces === piece));
  const whole: Graph = { order, edges: parts.flatMap((part) => meshEdges(positions, part)) };
  const graph = withParities(whole, shuffled.slice(0, odd));
  if (components(graph).length !== pieces || degrees(graph).includes(0)) return undefined;
  return networkOf({ ...graph, labels: defaultLabels(order), positions });
}

/** Points each edge the way that a trail through its piece goes. To spoil it, one is turned round. */
function oriented(network: Network, spoil: boolean, random: Random): Network {
  const links = components(multigraph(network)).flatMap((piece) => {
    const own = network.links.filter(({ ends }) => piece.includes(ends[0]));
    const { start = 0, trail = [] } = eulerTrail({ ...network, links: own }, false) ?? {};
    let here = start;
    return trail.map((link): Link => {
      const from = here;
      here = across(own[link], from) ?? from;
      return { ends: [from, here], arrow: true };
    });
  });
  // The order of the edges must not give the trail away.
  const [
    {
      ends: [u, v],
    },
    ...rest
  ] = random.shuffled(links);
  const first: Link = { ends: spoil ? [v, u] : [u, v], arrow: true };
  return { ...network, links: random.shuffled([first, ...rest]) };
}
