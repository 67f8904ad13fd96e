import { range } from "../lists.ts";
import type { Random } from "../random.ts";
import { type Edge, type Graph, simpleGraph } from "./graph.ts";

/**
 * Paths of these sizes that meet only at hubs. Each runs from one hub to the next, round and round. So
 * with a path for each hub there is a Hamilton cycle, and to remove the hubs leaves just the paths.
 * Further edges, and new numbers for everything, hide the plan. A released seed must keep its graph.
 */
export function hubbed(hubs: number, sizes: readonly number[], random: Random): Graph {
  const edges: Edge[] = [];
  let order = hubs;
  for (const [i, size] of sizes.entries()) {
    const path = range(size).map((step) => order + step);
    const stops = [i % hubs, ...path, (i + 1) % hubs];
    edges.push(...stops.slice(1).map((v, step): Edge => [stops[step], v]));
    for (const [step, v] of path.entries()) {
      const options = [...range(hubs), ...path.slice(step + 2), ...path.slice(step + 2)];
      if (random.below(3) > 0) edges.push([v, random.pick(options)]);
    }
    order += size;
  }
  return relabelled(simpleGraph(order, edges), random);
}

/** The same graph, with its vertices and its edges in another order. */
export function relabelled({ order, edges }: Graph, random: Random): Graph {
  const image = random.shuffled(range(order));
  const moved = edges.map(
    ([u, v]): Edge => [Math.min(image[u], image[v]), Math.max(image[u], image[v])],
  );
  return { order, edges: moved.sort((a, b) => a[0] - b[0] || a[1] - b[1]) };
}

/** A total in so many parts, each of which is 1 more than a multiple of `step`. */
export function shares(total: number, parts: number, step: number, random: Random): number[] {
  const sizes = range(parts).map(() => 1);
  for (let left = total - parts; left >= step; left -= step) sizes[random.below(parts)] += step;
  return sizes;
}
