import { defaultLabels, type Edge, simpleGraph } from "../../math/graphs/graph.ts";
import { hubbed, shares } from "../../math/graphs/hubbed.ts";
import { type Network, networkOf } from "../../math/graphs/network.ts";
import { components, sidesOf } from "../../math/graphs/search.ts";
import { range } from "../../math/lists.ts";
import type { Random } from "../../math/random.ts";
import { isPossible, type Kind } from "../kit/certificate/kinds.ts";

export interface Options {
  readonly method?: "augmenting";
  readonly bipartite?: boolean;
  readonly kind?: Kind;
}

export function generate(
  order: number,
  random: Random,
  { bipartite = true, kind = "any" }: Options,
): Network {
  const isFull = isPossible(kind, random);
  if (bipartite) return twoRows(order, isFull, random);
  for (;;) {
    // Odd pieces that outnumber their hubs by two or three leave that many vertices out.
    const hubs = 1 + random.below(Math.floor((order - 4) / 3));
    const sizes = isFull
      ? shares(order - hubs, hubs, 1, random)
      : shares(order - hubs, hubs + 2 + (order % 2), 2, random);
    const graph = hubbed(hubs, sizes, random);
    if (!sidesOf(graph)) return networkOf({ ...graph, labels: defaultLabels(order) });
  }
}

/** Letters are matched with numbers. Unless it `isFull`, some letters have one number too few between them. */
function twoRows(order: number, isFull: boolean, random: Random): Network {
  const letters = Math.floor(order / 2);
  const [upper, lower] = [
    random.shuffled(range(letters)),
    random.shuffled(range(order).slice(letters)),
  ];
  const crowded = isFull ? 0 : Math.min(letters - 2, 3 + random.below(2));
  const choices = (i: number) => (i < crowded ? lower.slice(0, crowded - 1) : lower);
  for (;;) {
    const edges = upper.flatMap((u, i) => {
      const partners = [
        choices(i)[i] ?? lower[0],
        ...range(1 + random.below(2)).map(() => random.pick(choices(i))),
      ];
      return partners.map((v): Edge => [u, v]);
    });
    for (const v of lower.filter((number) => edges.every(([, end]) => end !== number))) {
      edges.push([random.pick(upper.slice(crowded)), v]);
    }
    const graph = simpleGraph(
      order,
      edges.sort((a, b) => a[0] - b[0] || a[1] - b[1]),
    );
    const labels = [...defaultLabels(letters), ...range(order - letters).map((v) => String(v + 1))];
    if (components(graph).length === 1) return networkOf({ ...graph, labels });
  }
}
