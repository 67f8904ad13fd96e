/** What an activity makes of a reading, and what it tells the person. */
import { count, list } from "../../../text/words.ts";
import type { LabelledGraph } from "../graph.ts";
import {
  type Feature,
  type Ignored,
  type Network,
  restricted,
  underlyingGraph,
} from "../network.ts";
import type { Reading } from "./builder.ts";
import { FORMAT_WORDS } from "./format-words.ts";

export interface SimpleReading {
  readonly graph: LabelledGraph;
  /** What it was read from, such as "an edge table". A graph called by name needs no such word. */
  readonly from?: string;
  readonly notices: readonly string[];
}

export function simplified({ network, format, notices }: Reading): SimpleReading {
  const { graph, ignored } = underlyingGraph(network);
  return { graph, from: format && FORMAT_WORDS[format], notices: withIgnored(notices, ignored) };
}

export interface NetworkReading extends Omit<SimpleReading, "graph"> {
  readonly network: Network;
}

/** For an activity that takes some features of a network, and passes over the rest. */
export function keeping(features: readonly Feature[], reading: Reading): NetworkReading {
  const { network, ignored } = restricted(reading.network, features);
  const from = reading.format && FORMAT_WORDS[reading.format];
  return { network, from, notices: withIgnored(reading.notices, ignored) };
}

function withIgnored(notices: readonly string[], ignored: Ignored): readonly string[] {
  const lost = [
    ignored.arrows > 0 ? "the directions" : [],
    ignored.weights > 0 ? "the weights" : [],
    ignored.loops > 0 ? count(ignored.loops, "loop") : [],
    ignored.repeats > 0 ? count(ignored.repeats, "repeated edge") : [],
  ].flat();
  return lost.length > 0 ? [...notices, `Ignored ${list(lost)}.`] : notices;
}
