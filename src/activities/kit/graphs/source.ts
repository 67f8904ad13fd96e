/** Where a graph activity gets its graph: from a name, typed text, a file or a generator. */

import { fit, tangle } from "../../../math/graphs/board.ts";
import type { Drawing } from "../../../math/graphs/drawing.ts";
import { FORMATS, type Format } from "../../../math/graphs/formats/format.ts";
import type { NetworkReading, SimpleReading } from "../../../math/graphs/formats/simple.ts";
import {
  describeSize,
  type Edge,
  type Graph,
  type LabelledGraph,
  simpleGraph,
} from "../../../math/graphs/graph.ts";
import { namedGraph } from "../../../math/graphs/named.ts";
import { multigraph } from "../../../math/graphs/network.ts";
import type { Random } from "../../../math/random.ts";
import { InputError } from "../../../text/input-error.ts";
import { count, list, quote } from "../../../text/words.ts";
import type { Read, Sourced } from "../../activity.ts";
import {
  booleanOption,
  choiceOption,
  integerOption,
  numberOption,
  OptionError,
  type OptionTable,
  type RawOptions,
  textOption,
  withDefault,
} from "../../options.ts";
import { generateGraph, KINDS, type Kind, SIZES } from "./generator.ts";

/** The grid drawing of the largest graph, 2n − 4 wide, must fit the board. */
export const PLAY_LIMITS = { vertices: 200, edges: 2000 } as const;

export interface GraphOptions {
  readonly graph?: string;
  readonly format?: Format;
  readonly size?: number;
  readonly density?: number;
  readonly kind?: Kind;
  readonly layout: "auto" | "given" | "tangled";
  readonly edit: boolean;
}

export const FORMAT_OPTION = choiceOption(
  "How to read a graph that could be read in several ways.",
  FORMATS,
);

export const GRAPH_OPTIONS: OptionTable<GraphOptions> = {
  graph: textOption("A name such as petersen or K3,3, edges such as a-b b-c, or graph6.", 100_000),
  format: FORMAT_OPTION,
  size: integerOption("The number of vertices of a generated graph.", SIZES.least, SIZES.most),
  density: numberOption("The share of all pairs that a generated graph joins.", 0, 1),
  kind: choiceOption(
    "Which graphs are generated. At the boundary, one edge decides planarity.",
    KINDS,
  ),
  layout: withDefault(
    choiceOption("Whether to start from the graph's own picture.", ["auto", "given", "tangled"]),
    "auto",
  ),
  edit: withDefault(booleanOption("Whether readers may draw a graph of their own."), true),
};

/** The graphs that a seed chooses among. With none, it generates one. */
export type GraphInputs = readonly SimpleReading[];

/** A graph on the board. */
export interface PosedGraph {
  readonly order: number;
  readonly edges: readonly Edge[];
  readonly labels: readonly string[];
  readonly positions: Drawing;
}

export async function loadGraphs(options: Sourced<GraphOptions>, read: Read): Promise<GraphInputs> {
  checkOneSource({ ...options }, ["size", "density", "kind"]);
  return readGraphOption("graph", options.graph, options, read);
}

/** A graph comes from a file, or from text, or from a generator that has these options. */
export function checkOneSource(options: RawOptions, generating: readonly string[]): void {
  const clash = ["src", "graph", ...generating].filter((name) => options[name] !== undefined);
  if (clash.length > 1 && !generating.includes(clash[0])) {
    throw new OptionError(clash[1], `it cannot go with ${quote(clash[0])}, which gives the graph.`);
  }
}

export type Source = Sourced<Pick<GraphOptions, "format">>;

/** The graphs in the file `src`, or else in the text of the option with this name. */
export async function readGraphOption(
  option: string,
  typed: string | undefined,
  source: Source,
  read: Read,
): Promise<GraphInputs> {
  const { src, format } = source;
  if (src === undefined && !format) {
    if (typed === undefined) return [];
    const graph = namedGraph(typed) ?? plainGraph(typed);
    if (graph) return [{ graph, notices: [] }];
  }
  return (await import("./networks.ts")).readSimpleGraphs(option, typed, source, read);
}

/** Most pages give a simple graph as a-b b-c, and start without fetching any reader. */
function plainGraph(text: string): LabelledGraph | undefined {
  const words = text.split(/,? |,/);
  if (!words.every((word) => /^(?:[a-z]|\d\d?)-(?:[a-z]|\d\d?)$/.test(word))) return undefined;
  const ends = words.map((word) => word.split("-"));
  const labels = [...new Set(ends.flat())];
  const pairs = ends.map(([u, v]): Edge => [labels.indexOf(u), labels.indexOf(v)]);
  const graph = simpleGraph(labels.length, pairs);
  return graph.edges.length === pairs.length ? { ...graph, labels } : undefined;
}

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

export function chooseGraph(
  options: GraphOptions,
  inputs: GraphInputs,
  random: Random,
): LabelledGraph {
  return inputs.length > 0 ? random.pick(inputs).graph : generateGraph(options, random);
}

/** Puts a graph on the board. Under `auto`, its own picture is used unless that `spoils` the puzzle. */
export function layOut(
  graph: LabelledGraph,
  layout: GraphOptions["layout"],
  random: Random,
  spoils: (drawing: Drawing) => boolean,
): PosedGraph {
  const { order, edges, labels } = graph;
  const given = layout !== "tangled" && graph.positions && fit(graph.positions);
  const keep = given && (layout === "given" || !isPlayable(graph) || !spoils(given));
  return { order, edges, labels, positions: keep ? given : tangle(graph, random) };
}

/** A file of many graphs goes on serving. A single graph gives way to generated ones of its size. */
export function practiceOptions(options: Sourced<GraphOptions>, inputs: GraphInputs): RawOptions {
  if (inputs.length !== 1) return { ...options };
  const size = Math.min(
    SIZES.mostForPractice,
    Math.max(SIZES.leastForPractice, inputs[0].graph.order),
  );
  return { ...options, graph: undefined, src: undefined, format: undefined, size };
}

function isPlayable({ order, edges }: Graph): boolean {
  return order <= PLAY_LIMITS.vertices && edges.length <= PLAY_LIMITS.edges;
}

export function checkPlayable(graph: Graph, subject = "This one"): void {
  if (isPlayable(graph)) return;
  const limit = describeSize(PLAY_LIMITS.vertices, PLAY_LIMITS.edges);
  const size = describeSize(graph.order, graph.edges.length);
  throw new InputError(`A graph to play on may have at most ${limit}. ${subject} has ${size}.`);
}
