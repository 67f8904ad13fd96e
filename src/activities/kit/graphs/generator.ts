/** Turns the options `size`, `density` and `kind` into a random connected graph. */

import { canCross } from "../../../math/graphs/board.ts";
import {
  boundaryGraph,
  connectedGraph,
  leastNonPlanarSize,
  nonPlanarGraph,
  planarGraph,
} from "../../../math/graphs/generate.ts";
import { defaultLabels, type Graph, type LabelledGraph } from "../../../math/graphs/graph.ts";
import type { Random } from "../../../math/random.ts";
import { OptionError } from "../../options.ts";

export const KINDS = ["any", "planar", "non-planar", "boundary"] as const;
export type Kind = (typeof KINDS)[number];

export const SIZES = {
  least: 5,
  most: 60,
  usual: 8,
  leastForPractice: 6,
  mostForPractice: 12,
} as const;

interface GeneratorOptions {
  readonly size?: number;
  readonly density?: number;
  readonly kind?: Kind;
}

export function generateGraph(options: GeneratorOptions, random: Random): LabelledGraph {
  // A star is the one connected graph of five or more vertices that cannot be tangled.
  let graph = draw(options, random);
  while (!canCross(graph)) graph = draw(options, random);
  return { ...graph, labels: defaultLabels(graph.order) };
}

function draw(
  { size: order = SIZES.usual, density, kind }: GeneratorOptions,
  random: Random,
): Graph {
  const allPairs = (order * (order - 1)) / 2;

  /** The number of edges, which the kind of graph confines. */
  function edgesWithin(least: number, most: number): number {
    if (density === undefined) return Math.min(most, Math.max(least, 2 * order - 2));
    const edges = Math.round(density * allPairs);
    if (edges >= least && edges <= most) return edges;
    const low = Math.ceil((1000 * least) / allPairs) / 1000;
    const high = Math.floor((1000 * most) / allPairs) / 1000;
    const graph = kind === "planar" || kind === "non-planar" ? `connected ${kind}` : "connected";
    throw new OptionError(
      "density",
      `a ${graph} graph of ${order} vertices needs a density from ${low} to ${high}.`,
    );
  }

  switch (kind ?? (density === undefined ? "boundary" : "any")) {
    case "any":
      return connectedGraph(order, edgesWithin(order - 1, allPairs), random);
    case "planar":
      return planarGraph(order, edgesWithin(order - 1, 3 * order - 6), random);
    case "non-planar":
      return nonPlanarGraph(order, edgesWithin(leastNonPlanarSize(order), allPairs), random);
    case "boundary":
      if (density === undefined) return boundaryGraph(order, random);
      throw new OptionError(
        "density",
        "a graph at the boundary finds its own density. Leave it out.",
      );
  }
}
