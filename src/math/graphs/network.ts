/** A graph with all that a file may give it: arrows, weights, loops and repeated edges. */
import type { Point } from "../geometry.ts";
import { groupBy } from "../lists.ts";
import { type Edge, edgeKey, type Graph, type LabelledGraph, simpleGraph } from "./graph.ts";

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

/** A network with a place on the board for each vertex. */
export interface DrawnNetwork extends Network {
  readonly positions: readonly Point[];
  /** In a Hasse diagram each link runs upwards from its first end, with or without an arrow. */
  readonly isOrder?: boolean;
  /** Whether links run straight even where they pass close to a vertex. */
  readonly isStraight?: boolean;
}

/** What a network may have and a simple graph may not. Loops count among the repeats. */
export type Feature = "arrows" | "weights" | "repeats";

/** How many links had each thing that a simple graph cannot hold. */
export interface Ignored {
  readonly arrows: number;
  readonly weights: number;
  readonly loops: number;
  readonly repeats: number;
}

export function networkOf(graph: LabelledGraph & Pick<DrawnNetwork, "positions">): DrawnNetwork;
export function networkOf(graph: LabelledGraph): Network;
export function networkOf({ labels, positions, edges }: LabelledGraph): Network {
  const links = edges.map((ends) => ({ ends, arrow: false }));
  return { labels, ...(positions && { positions }), links };
}

/** An edge for each link, so that loops and repeats stay. */
export function multigraph({ labels, links }: Network): Graph {
  return { order: labels.length, edges: links.map(({ ends }) => ends) };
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

/** The network with only these features. Of repeated links, the first stays. */
export function restricted(
  network: Network,
  features: readonly Feature[],
): { network: Network; ignored: Ignored } {
  const [arrows, weights] = [features.includes("arrows"), features.includes("weights")];
  const all = network.links.map(
    ({ ends, arrow, weight }): Link => ({
      ends,
      arrow: arrow && arrows,
      ...(weights && weight !== undefined && { weight }),
    }),
  );
  const proper = features.includes("repeats") ? all : all.filter((link) => !isLoop(link));
  const links = features.includes("repeats")
    ? all
    : [...groupBy(proper, (link) => joinKey(network, link)).values()].map(([first]) => first);
  return {
    network: { ...network, links },
    ignored: {
      arrows: arrows ? 0 : network.links.filter(({ arrow }) => arrow).length,
      weights: weights ? 0 : network.links.filter(({ weight }) => weight !== undefined).length,
      loops: all.length - proper.length,
      repeats: proper.length - links.length,
    },
  };
}

export function isDirected({ links }: Network): boolean {
  return links.some(({ arrow }) => arrow);
}

export function isSimple(network: Network): boolean {
  return Object.values(underlyingGraph(network).ignored).every((amount) => amount === 0);
}

export function isLoop({ ends: [u, v] }: Link): boolean {
  return u === v;
}

/** The same for two links exactly when one repeats the other. */
export function joinKey({ labels }: Network, { ends, arrow }: Link): string {
  return arrow ? ends.join(">") : String(edgeKey(labels.length, ends));
}
