/** Where a graph activity gets its graph: from a name, typed text, a file or a generator. */
import { fit, tangle } from "../../math/graphs/board.ts";
import type { Drawing } from "../../math/graphs/drawing.ts";
import type { Reading } from "../../math/graphs/formats/builder.ts";
import { FORMATS, type Format } from "../../math/graphs/formats/format.ts";
import { howRead, type SimpleReading, simplified } from "../../math/graphs/formats/simple.ts";
import { describeSize, type Edge, type LabelledGraph } from "../../math/graphs/graph.ts";
import { namedGraph } from "../../math/graphs/named.ts";
import { networkOf } from "../../math/graphs/network.ts";
import { InputError } from "../../math/input-error.ts";
import type { Random } from "../../math/random.ts";
import { quote } from "../../math/words.ts";
import type { Read, Sourced } from "../activity.ts";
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
} from "../options.ts";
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
  Object.keys(FORMATS) as Format[],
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
  const { graph, src } = options;
  const clash = (["src", "graph", "size", "density", "kind"] as const).filter(
    (name) => options[name] !== undefined,
  );
  if (clash.length > 1 && (graph ?? src) !== undefined) {
    throw new OptionError(clash[1], `it cannot go with ${quote(clash[0])}, which gives the graph.`);
  }
  return readGraphOption("graph", graph, options, read);
}

type Source = Sourced<Pick<GraphOptions, "format">>;

/** The underlying simple graphs of what `readNetworkOption` finds. */
export async function readGraphOption(
  option: string,
  typed: string | undefined,
  source: Source,
  read: Read,
): Promise<GraphInputs> {
  const readings = (await readNetworkOption(option, typed, source, read)).map(simplified);
  // Edges typed with dashes are their own account of how they were read.
  const isPlain =
    source.src === undefined && readings.length === 1 && readings[0].format === "dashes";
  return isPlain ? [{ ...readings[0], format: undefined }] : readings;
}

/** The networks in the file `src`, or else in the text of the option with this name. */
export async function readNetworkOption(
  option: string,
  typed: string | undefined,
  { src, format }: Source,
  read: Read,
): Promise<Reading[]> {
  const text = src === undefined ? typed : await read(src);
  if (text === undefined) {
    if (format) throw new OptionError("format", `it needs ${quote(option)} or “src” to read.`);
    return [];
  }
  try {
    const named = src === undefined && !format && namedGraph(text);
    if (named) return [{ network: networkOf(named), notices: [] }];
    if (src === undefined && !format && isPlainDashes(text)) {
      const { readDashes } = await import("../../math/graphs/formats/dashes.ts");
      return readDashes([{ line: 1, text }]);
    }
    const { readGraphs, readTypedGraph } = await import("../../math/graphs/formats/read.ts");
    return await (src === undefined ? readTypedGraph(text, format) : readGraphs(text, src, format));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (src === undefined) throw new OptionError(option, error.message);
    throw new InputError(`In ${src}, ${error.message}`);
  }
}

/** Text such as a-b b-c is what most pages give, and it need not wait for its format to be told. */
function isPlainDashes(text: string): boolean {
  return /^[a-z\d ,@-]+$/i.test(text) && text.includes("-") && !/[a-z]{2}/i.test(text);
}

export function graphNotices(inputs: GraphInputs): string[] {
  return [...howRead(inputs), ...new Set(inputs.flatMap((reading) => reading.notices))];
}

/** Each graph of a file as a puzzle of its own. */
export function separateGraphs(inputs: GraphInputs): GraphInputs[] {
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

function isPlayable({ order, edges }: LabelledGraph): boolean {
  return order <= PLAY_LIMITS.vertices && edges.length <= PLAY_LIMITS.edges;
}

export function checkPlayable(graph: LabelledGraph, subject = "This one"): void {
  if (isPlayable(graph)) return;
  const limit = describeSize(PLAY_LIMITS.vertices, PLAY_LIMITS.edges);
  const size = describeSize(graph.order, graph.edges.length);
  throw new InputError(`A graph to play on may have at most ${limit}. ${subject} has ${size}.`);
}
