/** A graph with all that a file may give it: arrows, weights, loops and repeated edges. */
import type { Point } from "../geometry.ts";
import { type Edge, type LabelledGraph, simpleGraph } from "./graph.ts";

export interface Link {
  /** In the order written, except that an arrow always runs from the first to the second. */
  readonly ends: Edge;
  readonly arrow: boolean;
  /** Marks an arrow that was written head first, as in `a<-b`. */
  readonly backwards?: true;
  /** Exact and in lowest terms, such as "3" or "-5/2". */
  readonly weight?: string;
}

/** Plain JSON. Vertices and links count from 0, in the file's order. */
export interface Network {
  readonly labels: readonly string[];
  readonly positions?: readonly Point[];
  readonly links: readonly Link[];
}

/** How many links had each thing that a simple graph cannot hold. */
export interface Ignored {
  readonly arrows: number;
  readonly weights: number;
  readonly loops: number;
  readonly repeats: number;
}

export function networkOf({ labels, positions, edges }: LabelledGraph): Network {
  const links = edges.map((ends) => ({ ends, arrow: false }));
  return { labels, ...(positions && { positions }), links };
}

/** Each edge keeps the place, and the order of ends, with which it was first written. */
export function underlyingGraph({ labels, positions, links }: Network): {
  graph: LabelledGraph;
  ignored: Ignored;
} {
  const written = links.map(({ ends, backwards }): Edge => (backwards ? [ends[1], ends[0]] : ends));
  const { order, edges } = simpleGraph(labels.length, written);
  const loops = written.filter(([u, v]) => u === v).length;
  return {
    graph: { order, edges, labels, ...(positions && { positions }) },
    ignored: {
      arrows: links.filter(({ arrow }) => arrow).length,
      weights: links.filter(({ weight }) => weight !== undefined).length,
      loops,
      repeats: links.length - loops - edges.length,
    },
  };
}
