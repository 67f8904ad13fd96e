/** Trails that use every link of a network once. Its links are all arrows, or none is. */
import { filled } from "../lists.ts";
import { adjacency, degrees, type Graph } from "./graph.ts";
import { across, exits } from "./links.ts";
import { isDirected, multigraph, type Network } from "./network.ts";
import { components, spanningForest } from "./search.ts";

export interface Trail {
  readonly start: number;
  /** Links, in the order walked. */
  readonly trail: readonly number[];
}

/** A loop adds two to a degree. */
export function oddVertices(graph: Graph): number[] {
  return degrees(graph).flatMap((degree, v) => (degree % 2 === 1 ? [v] : []));
}

/** For each vertex, the arrows out less the arrows in. */
export function surpluses({ labels, links }: Network): number[] {
  const surplus = filled(labels.length, 0);
  for (const { ends } of links.filter(({ arrow }) => arrow)) {
    surplus[ends[0]]++;
    surplus[ends[1]]--;
  }
  return surplus;
}

/** The components that have an edge. */
export function piecesWithEdges(graph: Graph): number[][] {
  const degree = degrees(graph);
  return components(graph).filter(([v]) => degree[v] > 0);
}

/** Hierholzer's algorithm, in linear time. The trail is closed if any is. */
export function eulerTrail(network: Network, closed: boolean): Trail | undefined {
  const graph = multigraph(network);
  const surplus = surpluses(network);
  const ends = isDirected(network)
    ? [...surplus.keys()].filter((v) => surplus[v] !== 0).sort((u, v) => surplus[v] - surplus[u])
    : oddVertices(graph);
  if (ends.length > (closed ? 0 : 2) || surplus.some((excess) => excess > 1)) return undefined;

  const start = ends[0] ?? graph.edges[0]?.[0] ?? 0;
  const trail = spliced(network, start);
  return trail.length === graph.edges.length ? { start, trail } : undefined;
}

/** Walks until it is stuck, and then backs up, taking each detour that it finds on the way. */
function spliced(network: Network, start: number): number[] {
  const unused = exits(network).map((links) => links.reverse());
  const used = filled(network.links.length, false);
  const vertices = [start];
  const walked: number[] = [];
  const settled: number[] = [];
  while (vertices.length > 0) {
    const here = vertices[vertices.length - 1];
    const link = unused[here].pop();
    if (link === undefined) {
      vertices.pop();
      settled.push(...walked.splice(-1));
    } else if (!used[link]) {
      used[link] = true;
      walked.push(link);
      vertices.push(across(network.links[link], here) ?? here);
    }
  }
  return settled.reverse();
}

/**
 * Drops edges of a spanning forest, leaves first, until just the `odd` vertices have odd degree.
 * The graph is simple, and each component must hold an even number of them.
 */
export function withParities(graph: Graph, odd: readonly number[]): Graph {
  const isWrong = degrees(graph).map((degree, v) => (degree % 2 === 1) !== odd.includes(v));
  const cutFrom = new Map<number, number>();
  for (const { reached, parent } of spanningForest(adjacency(graph))) {
    for (const v of reached.toReversed()) {
      const above = parent.get(v);
      if (above === undefined || !isWrong[v]) continue;
      cutFrom.set(v, above);
      isWrong[above] = !isWrong[above];
    }
  }
  const edges = graph.edges.filter(([u, v]) => cutFrom.get(u) !== v && cutFrom.get(v) !== u);
  return { order: graph.order, edges };
}
