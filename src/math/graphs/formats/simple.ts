/** What an activity on simple graphs makes of a reading, and what it tells the person. */
import { count, list } from "../../words.ts";
import { describeSize, type LabelledGraph } from "../graph.ts";
import { underlyingGraph } from "../network.ts";
import type { Reading } from "./builder.ts";
import { FORMATS } from "./format.ts";

export interface SimpleReading extends Omit<Reading, "network"> {
  readonly graph: LabelledGraph;
}

/** "Read 6 vertices and 9 edges, from an edge table." Graphs called by name need no such word. */
export function howRead(readings: readonly SimpleReading[]): string[] {
  const formats = [...new Set(readings.flatMap(({ format }) => (format ? FORMATS[format] : [])))];
  if (formats.length === 0) return [];
  const [{ graph }] = readings;
  const size =
    readings.length > 1
      ? count(readings.length, "graph")
      : describeSize(graph.order, graph.edges.length);
  return [`Read ${size}, from ${list(formats)}.`];
}

export function simplified({ network, format, notices }: Reading): SimpleReading {
  const { graph, ignored } = underlyingGraph(network);
  const lost = [
    ignored.arrows > 0 ? "the directions" : [],
    ignored.weights > 0 ? "the weights" : [],
    ignored.loops > 0 ? count(ignored.loops, "loop") : [],
    ignored.repeats > 0 ? count(ignored.repeats, "repeated edge") : [],
  ].flat();
  return {
    graph,
    format,
    notices: lost.length > 0 ? [...notices, `Ignored ${list(lost)}.`] : notices,
  };
}
