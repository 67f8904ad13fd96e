/** Numbers that two isomorphic graphs must share. Each is a list, which is empty where there is none. */
import { range } from "../../lists.ts";
import { spreadDistances, UNREACHED } from "../distances.ts";
import { adjacency, degrees, type Graph } from "../graph.ts";
import { components } from "../search.ts";

function triangles(graph: Graph): number {
  const around = adjacency(graph).map((neighbours) => new Set(neighbours));
  let corners = 0;
  for (const [u, v] of graph.edges) {
    for (const w of around[u]) if (around[v].has(w)) corners++;
  }
  return corners / 3;
}

/**
 * Seen from a vertex of a shortest cycle, its far side is an edge within one layer if it is odd, and a
 * vertex with two neighbours in the layer before if it is even. From any other vertex, it looks no shorter.
 */
function shortestCycle(graph: Graph, onlyOdd: boolean): number[] {
  const neighbours = adjacency(graph);
  let least = Infinity;
  for (let root = 0; root < graph.order && least > 3; root++) {
    const layer = new Uint16Array(graph.order).fill(UNREACHED);
    layer[root] = 0;
    spreadDistances(neighbours, layer);
    for (const v of range(graph.order).filter((u) => layer[u] !== UNREACHED)) {
      const inLayer = (wanted: number) => neighbours[v].filter((u) => layer[u] === wanted).length;
      if (inLayer(layer[v]) > 0) least = Math.min(least, 2 * layer[v] + 1);
      if (!onlyOdd && inLayer(layer[v] - 1) > 1) least = Math.min(least, 2 * layer[v]);
    }
  }
  return least === Infinity ? [] : [least];
}

/** The quickest come first. */
export const INVARIANTS = {
  vertices: ({ order }: Graph) => [order],
  edges: ({ edges }: Graph) => [edges.length],
  degrees: (graph: Graph) => degrees(graph).sort((a, b) => b - a),
  components: (graph: Graph) => [components(graph).length],
  triangles: (graph: Graph) => [triangles(graph)],
  girth: (graph: Graph) => shortestCycle(graph, false),
  "odd-cycle": (graph: Graph) => shortestCycle(graph, true),
};

export type Invariant = keyof typeof INVARIANTS;

export function invariantThatDiffers(first: Graph, second: Graph): Invariant | undefined {
  const names = Object.keys(INVARIANTS) as Invariant[];
  return names.find((name) => String(INVARIANTS[name](first)) !== String(INVARIANTS[name](second)));
}
