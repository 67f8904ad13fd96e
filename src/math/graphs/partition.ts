import { range } from "../lists.ts";

/** Vertices in classes that can be merged: union and find, with paths halved as they are followed. */
export class Partition {
  private readonly parent: number[];

  constructor(order: number) {
    this.parent = range(order);
  }

  /** The vertex that stands for this one's class. */
  find(vertex: number): number {
    const { parent } = this;
    let v = vertex;
    while (parent[v] !== v) {
      parent[v] = parent[parent[v]];
      v = parent[v];
    }
    return v;
  }

  /** Puts the first vertex's class into the second's, and says whether they were apart. */
  merge(u: number, v: number): boolean {
    const [from, into] = [this.find(u), this.find(v)];
    this.parent[from] = into;
    return from !== into;
  }
}
