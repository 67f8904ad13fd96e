/**
 * Edmonds' algorithm. A tree of alternating paths grows from each single vertex, and an odd cycle in it
 * is shrunk to its base. A tree that finds no other single vertex is of no use to any later path, so it
 * is left standing. Each search takes about linear time.
 */
import { filled, range } from "../../lists.ts";
import { type Arcs, arcsOf } from "../arcs.ts";
import type { Network } from "../network.ts";
import { flip, SINGLE } from "./mates.ts";

/** A vertex is outer if an alternating path of even length reaches it from a root. */
type Place = "outside" | "outer" | "inner";

export interface Largest {
  readonly mates: readonly number[];
  /** The augmenting paths that led there, in order. */
  readonly paths: readonly (readonly number[])[];
  /** The inner vertices of the trees that stand. They are a barrier, in Tutte and Berge's sense. */
  readonly inner: readonly number[];
  /** The vertices that some largest matching leaves single. */
  readonly outer: readonly number[];
}

export function largestMatching(network: Network, start: readonly number[]): Largest {
  const forest = new Forest(arcsOf(network), [...start]);
  const vertices = range(start.length);
  const paths: number[][] = [];
  for (const root of vertices) {
    const path = forest.mates[root] === SINGLE && forest.grow(root);
    if (!path) continue;
    flip(forest.mates, path);
    paths.push(path);
  }
  const placed = (place: Place) => vertices.filter((v) => forest.place[v] === place);
  return { mates: forest.mates, paths, inner: placed("inner"), outer: placed("outer") };
}

class Forest {
  readonly place: Place[];
  /** The neighbour, not its mate, from which each vertex is reached. */
  private readonly via: number[];
  /** Leads towards the base of the blossom that holds each vertex. */
  private readonly blossom: number[];
  private queue: number[] = [];

  constructor(
    private readonly arcs: Arcs,
    readonly mates: number[],
  ) {
    this.place = filled<Place>(mates.length, "outside");
    this.via = filled(mates.length, SINGLE);
    this.blossom = range(mates.length);
  }

  /** An augmenting path from the root. If there is one, the tree is taken down again. */
  grow(root: number): number[] | undefined {
    const { place, via, mates } = this;
    const { head, first, next } = this.arcs;
    const tree = [root];
    this.queue = [];
    this.makeOuter(root);
    for (const u of this.queue) {
      for (let arc = first[u]; arc >= 0; arc = next[arc]) {
        const v = head[arc];
        if (place[v] === "outer") this.shrink(u, v);
        if (place[v] !== "outside") continue;
        via[v] = u;
        if (mates[v] === SINGLE) return this.takeDown(tree, v);
        place[v] = "inner";
        tree.push(v, mates[v]);
        this.makeOuter(mates[v]);
      }
    }
    return undefined;
  }

  private makeOuter(vertex: number): void {
    this.place[vertex] = "outer";
    this.queue.push(vertex);
  }

  private takeDown(tree: readonly number[], end: number): number[] {
    const path: number[] = [];
    for (let v = end; v !== SINGLE; v = this.mates[this.via[v]]) path.push(v, this.via[v]);
    for (const v of tree) {
      this.place[v] = "outside";
      this.blossom[v] = v;
    }
    return path.reverse();
  }

  private baseOf(vertex: number): number {
    const { blossom } = this;
    let v = vertex;
    while (blossom[v] !== v) {
      blossom[v] = blossom[blossom[v]];
      v = blossom[v];
    }
    return v;
  }

  /** An edge between outer vertices closes an odd cycle, all of which then counts as outer. */
  private shrink(u: number, v: number): void {
    if (this.baseOf(u) === this.baseOf(v)) return;
    const base = this.commonBase(u, v);
    this.absorb(u, v, base);
    this.absorb(v, u, base);
  }

  /** Climbs from both ends in turn, so that it costs no more than the blossom is large. */
  private commonBase(u: number, v: number): number {
    const seen = new Set<number>();
    let [here, other] = [this.baseOf(u), this.baseOf(v)];
    while (!seen.has(here)) {
      seen.add(here);
      const mate = this.mates[here];
      here = mate === SINGLE ? SINGLE : this.baseOf(this.via[mate]);
      if (other !== SINGLE) [here, other] = [other, here];
    }
    return here;
  }

  /** Takes one side of the cycle into the blossom, and notes the way round by the other side. */
  private absorb(start: number, across: number, base: number): void {
    const { via, mates, blossom } = this;
    let [v, from] = [start, across];
    while (this.baseOf(v) !== base) {
      via[v] = from;
      from = mates[v];
      if (this.place[from] === "inner") this.makeOuter(from);
      if (blossom[v] === v) blossom[v] = base;
      if (blossom[from] === from) blossom[from] = base;
      v = via[from];
    }
  }
}
