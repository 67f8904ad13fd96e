/**
 * Finds a K₅ or K₃,₃ minor with nothing but the planarity test.
 *
 * A spanning forest is planar, and binary search finds a minimal set of further edges that spoils
 * it: k of them cost k log m tests. With its loose ends and long paths contracted, what is left has
 * at most 3k edges. Each of those is deleted or contracted if the graph stays non-planar, and by
 * Wagner's theorem that ends at K₅ or K₃,₃.
 *
 * Any forest gives a right answer, but k is small only if the forest already holds the long paths
 * of an obstruction. Those tend to run round the faces at the ends of the edge that first spoils
 * planarity, so the forest takes the edges of those faces first. If k still grows, the search begins
 * again on what is left, with the edges in another order.
 */

import { count } from "../../../text/words.ts";
import type { Budget } from "../../budget.ts";
import { cyclicPairs, range } from "../../lists.ts";
import { seededRandom } from "../../random.ts";
import { boundaryWalks } from "../embedding.ts";
import { adjacency, type Edge, type Graph, simpleGraph } from "../graph.ts";
import { asKuratowski, contract, deleteEdge, type KuratowskiMinor, type Minor } from "../minor.ts";
import { spanningForest } from "../search.ts";
import { embed, isPlanar } from "./is-planar.ts";

const FIRST_ROUNDS = 6;

/** The graph must be non-planar. Gives nothing if the budget runs out. */
export function kuratowskiMinor(graph: Graph, budget: Budget): KuratowskiMinor | undefined {
  const random = seededRandom("kuratowski");
  let rest: Graph | undefined = graph;
  for (let rounds = FIRST_ROUNDS; rest; rounds++) {
    const narrowed = narrow(rest, rounds, budget);
    if (narrowed?.isSparse) {
      const least = minimise(smoothed(narrowed), budget);
      return least && asKuratowski(least);
    }
    rest = narrowed && { order: graph.order, edges: random.shuffled(narrowed.edges) };
  }
  return undefined;
}

/** A non-planar subgraph: a forest and a few edges more, if so many rounds of search find one. */
function narrow(
  graph: Graph,
  rounds: number,
  budget: Budget,
): (Graph & { isSparse: boolean }) | undefined {
  const { order } = graph;
  const edges = nearestFirst(graph);
  const last = firstToSpoil(order, [], edges, budget);
  if (last === undefined) return undefined;

  const planar = { order, edges: edges.slice(0, last) };
  const faces = boundaryWalks(embed(planar) ?? []);
  const rim = faces
    .filter((walk) => edges[last].some((end) => walk.includes(end)))
    .flatMap(cyclicPairs);
  const { forest, others } = greedyForest(simpleGraph(order, [...rim, ...planar.edges]));

  // Invariant: the kept edges with the candidates are not planar.
  const kept = [...forest, edges[last]];
  let candidates = others;
  for (let round = 0; isPlanar({ order, edges: kept }); round++) {
    if (round === rounds) return { order, edges: [...kept, ...candidates], isSparse: false };
    const needed = firstToSpoil(order, kept, candidates, budget);
    if (needed === undefined) return undefined;
    kept.push(candidates[needed]);
    candidates = candidates.slice(0, needed);
    budget.report(`Narrowed to ${count(needed, "edge")}`);
  }
  return { order, edges: kept, isSparse: true };
}

/** The edges in the order in which a breadth-first search has reached both their ends. */
function nearestFirst(graph: Graph): Edge[] {
  const reached = spanningForest(adjacency(graph)).flatMap((tree) => tree.reached);
  const rank = range(graph.order).sort((i, j) => reached[i] - reached[j]);
  const later = ([u, v]: Edge) => Math.max(rank[u], rank[v]);
  const earlier = ([u, v]: Edge) => Math.min(rank[u], rank[v]);
  return graph.edges.toSorted((a, b) => later(a) - later(b) || earlier(a) - earlier(b));
}

/** The kept edges are planar, and with all the candidates are not. Gives the index of the turning point. */
function firstToSpoil(
  order: number,
  kept: readonly Edge[],
  candidates: readonly Edge[],
  budget: Budget,
): number | undefined {
  let [tooFew, enough] = [0, candidates.length];
  while (enough - tooFew > 1) {
    if (!budget.spend(order + enough)) return undefined;
    const middle = Math.floor((tooFew + enough) / 2);
    if (isPlanar({ order, edges: kept.concat(candidates.slice(0, middle)) })) tooFew = middle;
    else enough = middle;
  }
  return tooFew;
}

/** Kruskal's method: takes each edge in turn, unless it would close a cycle. */
function greedyForest({ order, edges }: Graph): { forest: Edge[]; others: Edge[] } {
  const towardsRoot = range(order);
  function rootOf(vertex: number): number {
    let v = vertex;
    while (towardsRoot[v] !== v) {
      towardsRoot[v] = towardsRoot[towardsRoot[v]];
      v = towardsRoot[v];
    }
    return v;
  }

  const forest: Edge[] = [];
  const others: Edge[] = [];
  for (const edge of edges) {
    const [a, b] = edge.map(rootOf);
    (a === b ? others : forest).push(edge);
    towardsRoot[b] = a;
  }
  return { forest, others };
}

/**
 * Deletes vertices of degree 0 or 1 and contracts those of degree 2, none of which affects
 * planarity. The survivors are numbered afresh; their branch sets keep the old numbers.
 */
function smoothed(graph: Graph): Minor {
  const neighbours = adjacency(graph).map((around) => new Set(around));
  const branchSets = range(graph.order).map((v) => [v]);

  function removeWhileDegreeAtMost(limit: number): void {
    const waiting = range(graph.order);
    for (const v of waiting) {
      if (branchSets[v].length === 0 || neighbours[v].size > limit) continue;
      const ends = [...neighbours[v]];
      for (const end of ends) neighbours[end].delete(v);
      if (ends.length === 2) {
        neighbours[ends[0]].add(ends[1]);
        neighbours[ends[1]].add(ends[0]);
        branchSets[ends[0]] = union(branchSets[ends[0]], branchSets[v]);
      }
      neighbours[v].clear();
      branchSets[v] = [];
      waiting.push(...ends);
    }
  }
  // Loose ends go first, so that they do not swell the branch sets.
  removeWhileDegreeAtMost(1);
  removeWhileDegreeAtMost(2);

  const survivors = range(graph.order).filter((v) => branchSets[v].length > 0);
  const renumbered = new Map(survivors.map((v, i) => [v, i]));
  const edges = survivors
    .flatMap((u, i) => [...neighbours[u]].map((v): Edge => [i, renumbered.get(v) ?? i]))
    .filter(([i, j]) => i < j);
  return { order: survivors.length, edges, branchSets: survivors.map((v) => branchSets[v]) };
}

/** Empties the smaller list into the larger, so that a long path is not copied at every step. */
function union(a: number[], b: number[]): number[] {
  const [larger, smaller] = a.length >= b.length ? [a, b] : [b, a];
  for (const v of smaller) larger.push(v);
  return larger;
}

function minimise(start: Minor, budget: Budget): Minor | undefined {
  let minor = start;
  while (budget.spend(minor.edges.length * minor.edges.length)) {
    const smaller = smallerObstruction(minor);
    if (!smaller) return minor;
    minor = smaller;
  }
  return undefined;
}

function smallerObstruction(minor: Minor): Minor | undefined {
  for (const operation of [deleteEdge, contract]) {
    for (const edge of minor.edges) {
      const smaller = operation(minor, edge);
      if (!isPlanar(smaller)) return smaller;
    }
  }
  return undefined;
}
