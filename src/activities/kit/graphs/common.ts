/** The options, limits and notices that every activity on a graph or a network has. */
import { FORMATS, type Format } from "../../../math/graphs/formats/format.ts";
import type { NetworkReading, SimpleReading } from "../../../math/graphs/formats/simple.ts";
import { describeSize, type Graph } from "../../../math/graphs/graph.ts";
import { multigraph } from "../../../math/graphs/network.ts";
import { InputError } from "../../../text/input-error.ts";
import { count, list, quote } from "../../../text/words.ts";
import type { Sourced } from "../../activity.ts";
import {
  booleanOption,
  choiceOption,
  integerOption,
  OptionError,
  type RawOptions,
  textOption,
  withDefault,
} from "../../options.ts";

/** The grid drawing of the largest graph, 2n − 4 wide, must fit the board. */
export const PLAY_LIMITS = { vertices: 200, edges: 2000 } as const;

export const LONGEST_GRAPH = 100_000;

export const GRAPH_OPTION = textOption(
  "A name such as petersen or K3,3, edges such as a-b b-c, or graph6.",
  LONGEST_GRAPH,
);

export const FORMAT_OPTION = choiceOption(
  "How to read a graph that could be read in several ways.",
  FORMATS,
);

export const EDIT_OPTION = withDefault(
  booleanOption("Whether readers may draw a graph of their own."),
  true,
);

export function sizeOption({ least, most }: { least: number; most: number }) {
  return integerOption("The number of vertices of a generated graph.", least, most);
}

/** A graph comes from a file, or from text, or from a generator that has these options. */
export function checkOneSource(options: RawOptions, generating: readonly string[]): void {
  const clash = ["src", "graph", ...generating].filter((name) => options[name] !== undefined);
  if (clash.length > 1 && !generating.includes(clash[0])) {
    throw new OptionError(clash[1], `it cannot go with ${quote(clash[0])}, which gives the graph.`);
  }
}

export type Source = Sourced<{ readonly format?: Format }>;

type AnyReading = SimpleReading | NetworkReading;

/** "Read 6 vertices and 9 edges, from an edge table." */
export function howRead(inputs: readonly AnyReading[]): string[] {
  const sources = [...new Set(inputs.flatMap(({ from }) => from ?? []))];
  if (sources.length === 0) return [];
  const [first] = inputs;
  const graph = "graph" in first ? first.graph : multigraph(first.network);
  const size =
    inputs.length > 1
      ? count(inputs.length, "graph")
      : describeSize(graph.order, graph.edges.length);
  return [`Read ${size}, from ${list(sources)}.`];
}

export function graphNotices(inputs: readonly AnyReading[]): string[] {
  return [...howRead(inputs), ...new Set(inputs.flatMap((reading) => reading.notices))];
}

/** Each graph of a file as a puzzle of its own. */
export function separateGraphs<Reading>(inputs: readonly Reading[]): (readonly Reading[])[] {
  return inputs.length > 0 ? inputs.map((reading) => [reading]) : [inputs];
}

export function isPlayable({ order, edges }: Graph): boolean {
  return order <= PLAY_LIMITS.vertices && edges.length <= PLAY_LIMITS.edges;
}

export function checkPlayable(graph: Graph, subject = "This one"): void {
  if (isPlayable(graph)) return;
  const limit = describeSize(PLAY_LIMITS.vertices, PLAY_LIMITS.edges);
  const size = describeSize(graph.order, graph.edges.length);
  throw new InputError(`A graph to play on may have at most ${limit}. ${subject} has ${size}.`);
}
