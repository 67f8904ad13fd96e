/** Two graphs on one board: how they are put together, taken apart, drawn and generated. */

import { bounds, regularPolygon } from "../../math/geometry.ts";
import { BOARD, onBoard } from "../../math/graphs/board.ts";
import type { Drawing } from "../../math/graphs/drawing.ts";
import { defaultLabels, type Edge, type Graph, simpleGraph } from "../../math/graphs/graph.ts";
import { relabelled } from "../../math/graphs/hubbed.ts";
import { invariantThatDiffers } from "../../math/graphs/isomorphism/invariants.ts";
import { multigraph, type Network, networkOf } from "../../math/graphs/network.ts";
import { cyclicPairs, range } from "../../math/lists.ts";
import type { Random } from "../../math/random.ts";
import { isPossible, type Kind } from "../kit/certificate/kinds.ts";
import type { Given } from "../kit/certificate/spec.ts";
import { OptionError } from "../options.ts";

export const METHODS = ["map", "invariant", "cases"] as const;

export interface Terms {
  /** The number of vertices of the first graph, which come first on the board. */
  readonly split: number;
  readonly methods: readonly (typeof METHODS)[number][];
}

const shifted = ([u, v]: Edge, by: number): Edge => [u + by, v + by];

export function together(first: Network, second: Network): Network {
  const links = second.links.map((link) => ({
    ...link,
    ends: shifted(link.ends, first.labels.length),
  }));
  return { labels: [...first.labels, ...second.labels], links: [...first.links, ...links] };
}

export function bothGraphs({ order, edges, split }: Given<Terms>): [Graph, Graph] {
  return [
    { order: split, edges: edges.filter(([u]) => u < split) },
    {
      order: order - split,
      edges: edges.filter(([u]) => u >= split).map((edge) => shifted(edge, -split)),
    },
  ];
}

/** Each picture is squeezed into its half of the board, and loses less of its height than of its width. */
export function sideBySide(pictures: readonly Drawing[]): Drawing {
  return pictures.flatMap((picture, side) => {
    const [[left], [right]] = bounds(picture);
    const squeeze = Math.min(1, (0.36 * BOARD.width) / (right - left));
    return picture.map(([x, y]) =>
      onBoard([
        BOARD.width * (0.25 + side / 2) + squeeze * (x - BOARD.width / 2),
        BOARD.height / 2 + Math.min(1, 1.4 * squeeze) * (y - BOARD.height / 2),
      ]),
    );
  });
}

/** A cycle with some chords, so that the degrees are close and tell little. */
export function firstGraph(order: number, random: Random): Network {
  const ends = random.shuffled(range(order));
  const chords = range(Math.floor(order / 2)).map((i): Edge => [ends[2 * i], ends[2 * i + 1]]);
  const graph = simpleGraph(order, [...cyclicPairs(range(order)), ...chords]);
  if (graph.edges.length < order + 2) return firstGraph(order, random);
  return networkOf({ ...relabelled(graph, random), labels: defaultLabels(order) });
}

const MOST_SWAPS = 300;

/** Two edges trade ends, which changes no degree, until some invariant has changed. */
function nearMiss(graph: Graph, random: Random): Graph | undefined {
  let { edges } = graph;
  for (let swaps = 0; swaps < MOST_SWAPS && edges.length > 1; swaps++) {
    const [[a, b], second, ...rest] = random.shuffled(edges);
    const [c, d] = random.shuffled(second);
    const swapped = simpleGraph(graph.order, [[a, c], [b, d], ...rest]);
    if (swapped.edges.length < edges.length) continue;
    if (invariantThatDiffers(graph, swapped)) return swapped;
    edges = swapped.edges;
  }
  return undefined;
}

/** A graph with the same degrees, drawn round a circle so that its shape is hidden. */
export function partnerOf(first: Network, kind: Kind, random: Random): Network {
  const graph = multigraph(first);
  const missed = isPossible(kind, random) ? undefined : nearMiss(graph, random);
  if (!missed && kind === "impossible") {
    throw new OptionError(
      "kind",
      "no other graph with these degrees was found. Give one as “other”.",
    );
  }
  const areNumbers = first.labels.every((label) => /^\d+$/.test(label));
  const labels = areNumbers
    ? defaultLabels(graph.order)
    : range(graph.order).map((v) => String(v + 1));
  return networkOf({
    ...relabelled(missed ?? graph, random),
    labels,
    positions: regularPolygon(graph.order),
  });
}
