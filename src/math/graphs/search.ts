/** Breadth-first search, and what it finds. */
import { filled } from "../lists.ts";
import { adjacency, type Graph } from "./graph.ts";

export interface Tree {
  /** The vertices reached, nearest first. */
  readonly reached: number[];
  /** The vertex from which each was reached. The root has none. */
  readonly parent: Map<number, number>;
  readonly depth: Map<number, number>;
}

export function breadthFirst(neighbours: readonly (readonly number[])[], root: number): Tree {
  const reached = [root];
  const parent = new Map<number, number>();
  const depth = new Map([[root, 0]]);
  for (const u of reached) {
    for (const v of neighbours[u]) {
      if (depth.has(v)) continue;
      parent.set(v, u);
      depth.set(v, (depth.get(u) ?? 0) + 1);
      reached.push(v);
    }
  }
  return { reached, parent, depth };
}

/** A breadth-first tree for each component, rooted at its least vertex. */
export function spanningForest(neighbours: readonly (readonly number[])[]): Tree[] {
  const seen = filled(neighbours.length, false);
  const forest: Tree[] = [];
  for (let root = 0; root < neighbours.length; root++) {
    if (seen[root]) continue;
    const tree = breadthFirst(neighbours, root);
    for (const v of tree.reached) seen[v] = true;
    forest.push(tree);
  }
  return forest;
}

export function components(graph: Graph): number[][] {
  return spanningForest(adjacency(graph)).map((tree) => tree.reached);
}

/** The cycle that an edge outside the tree closes with it. */
export function fundamentalCycle({ parent, depth }: Tree, u: number, v: number): number[] {
  const left = [u];
  const right = [v];
  let [a, b] = [u, v];
  while (a !== b) {
    if ((depth.get(a) ?? 0) >= (depth.get(b) ?? 0)) {
      a = parent.get(a) ?? a;
      left.push(a);
    } else {
      b = parent.get(b) ?? b;
      right.push(b);
    }
  }
  return [...left, ...right.slice(0, -1).reverse()];
}

/**
 * A shortest cycle, whose length is the girth; a forest has none. A search from a vertex of a
 * shortest cycle closes one of that length with a single edge, so trying every root finds it.
 */
export function shortestCycle(graph: Graph): number[] | undefined {
  const neighbours = adjacency(graph);
  let best: number[] | undefined;
  for (let root = 0; root < graph.order && best?.length !== 3; root++) {
    const tree = breadthFirst(neighbours, root);
    for (const [u, v] of graph.edges) {
      const inTree = tree.parent.get(u) === v || tree.parent.get(v) === u;
      if (inTree || !tree.depth.has(u)) continue;
      const cycle = fundamentalCycle(tree, u, v);
      if (!best || cycle.length < best.length) best = cycle;
    }
  }
  return best;
}

/** The components that are left when some vertices are taken away. */
export function componentsWithout(graph: Graph, removed: readonly number[]): number[][] {
  const gone = new Set(removed);
  const edges = graph.edges.filter(([u, v]) => !gone.has(u) && !gone.has(v));
  return components({ order: graph.order, edges }).filter(([first]) => !gone.has(first));
}

/** The side, 0 or 1, of each vertex of a bipartite graph. The least of each component is on side 0. */
export function sidesOf(graph: Graph): number[] | undefined {
  const sides = filled(graph.order, 0);
  for (const { depth } of spanningForest(adjacency(graph))) {
    for (const [v, steps] of depth) sides[v] = steps % 2;
  }
  return graph.edges.every(([u, v]) => sides[u] !== sides[v]) ? sides : undefined;
}
