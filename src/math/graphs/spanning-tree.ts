/** Spanning trees of least weight. A set of edges is a list of their numbers. */
import { filled, range } from "../lists.ts";
import { adjacency, edgeKey, type Graph } from "./graph.ts";
import { Partition } from "./partition.ts";
import { fundamentalCycle, spanningForest } from "./search.ts";

/**
 * Borůvka's algorithm: every piece takes the lightest edge that leaves it, which at least halves
 * the number of pieces. It needs no sorting, and takes time m log n. Of equal edges the first wins.
 */
export function lightestForest({ order, edges }: Graph, weights: readonly bigint[]): number[] {
  const pieces = new Partition(order);
  const forest: number[] = [];
  let open = range(edges.length);
  while (open.length > 0) {
    const lightest = filled(order, -1);
    const offer = (piece: number, edge: number) => {
      if (lightest[piece] < 0 || weights[edge] < weights[lightest[piece]]) lightest[piece] = edge;
    };
    const crossing: number[] = [];
    for (const edge of open) {
      const a = pieces.find(edges[edge][0]);
      const b = pieces.find(edges[edge][1]);
      if (a === b) continue;
      offer(a, edge);
      offer(b, edge);
      crossing.push(edge);
    }
    for (const edge of lightest) {
      if (edge >= 0 && pieces.merge(edges[edge][0], edges[edge][1])) forest.push(edge);
    }
    open = crossing;
  }
  return forest;
}

/** For a forest: the edges of its path between the ends of any edge, if it has such a path. */
export function pathsIn(
  graph: Graph,
  forest: readonly number[],
): (edge: number) => number[] | undefined {
  const { order, edges } = graph;
  const trees = spanningForest(adjacency({ order, edges: forest.map((edge) => edges[edge]) }));
  const joining = new Map(forest.map((edge) => [edgeKey(order, edges[edge]), edge]));
  return (edge) => {
    const [u, v] = edges[edge];
    const tree = trees.find(({ depth }) => depth.has(u) && depth.has(v));
    const stops = tree && fundamentalCycle(tree, u, v);
    return stops
      ?.slice(1)
      .flatMap((next, i) => joining.get(edgeKey(order, [stops[i], next])) ?? []);
  };
}

/** The edges of a cycle among these, if there is one. */
export function cycleAmong(graph: Graph, chosen: readonly number[]): number[] | undefined {
  const pieces = new Partition(graph.order);
  const at = chosen.findIndex((edge) => !pieces.merge(...graph.edges[edge]));
  if (at < 0) return undefined;
  return [...(pathsIn(graph, chosen.slice(0, at))(chosen[at]) ?? []), chosen[at]];
}

/** An edge outside a spanning tree, and a heavier one on the cycle that it closes. A lightest tree has none. */
export function lighterExchange(
  graph: Graph,
  weights: readonly bigint[],
  tree: readonly number[],
): { added: number; removed: number } | undefined {
  const pathFor = pathsIn(graph, tree);
  for (const added of graph.edges.keys()) {
    const removed = pathFor(added)?.find((edge) => weights[edge] > weights[added]);
    if (removed !== undefined) return { added, removed };
  }
  return undefined;
}

/** The edges that Kruskal's algorithm may take next or, if it has a root, Prim's. */
export function nextEdges(
  { order, edges }: Graph,
  weights: readonly bigint[],
  forest: readonly number[],
  root?: number,
): number[] {
  const pieces = new Partition(order);
  for (const edge of forest) pieces.merge(...edges[edge]);
  const open = range(edges.length).filter((edge) => {
    const [a, b] = edges[edge].map((v) => pieces.find(v));
    return a !== b && (root === undefined || [a, b].includes(pieces.find(root)));
  });
  const lightest = open.reduce((a, b) => (weights[b] < weights[a] ? b : a), open[0]);
  return open.filter((edge) => weights[edge] === weights[lightest]);
}
