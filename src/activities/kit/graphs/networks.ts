/** Reads the text or the file that an option gives. A page fetches this only when it has one. */

import type { Reading } from "../../../math/graphs/formats/builder.ts";
import {
  keeping,
  type NetworkReading,
  type SimpleReading,
  simplified,
} from "../../../math/graphs/formats/simple.ts";
import { namedNetwork } from "../../../math/graphs/named-networks.ts";
import type { Feature } from "../../../math/graphs/network.ts";
import { InputError } from "../../../text/input-error.ts";
import { quote } from "../../../text/words.ts";
import type { Read } from "../../activity.ts";
import { OptionError } from "../../options.ts";
import type { Source } from "./common.ts";

/** The underlying simple graphs of what `readNetworkOption` finds. */
export async function readSimpleGraphs(
  ...given: Parameters<typeof readNetworkOption>
): Promise<SimpleReading[]> {
  return (await readNetworkOption(...given)).map(simplified);
}

/** What `readNetworkOption` finds, with only these features. */
export async function readNetworks(
  features: readonly Feature[],
  ...given: Parameters<typeof readNetworkOption>
): Promise<NetworkReading[]> {
  return (await readNetworkOption(...given)).map((reading) => keeping(features, reading));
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
    const named = src === undefined && !format && namedNetwork(text);
    if (named) return [{ network: named, notices: [] }];
    if (src === undefined && !format && isPlainDashes(text)) {
      const { readDashes } = await import("../../../math/graphs/formats/dashes.ts");
      return readDashes([{ line: 1, text }]).map(unannounced);
    }
    const { readGraphs, readTypedGraph } = await import("../../../math/graphs/formats/read.ts");
    if (src !== undefined) return await readGraphs(text, src, format);
    return (await readTypedGraph(text, format)).map(unannounced);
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

/** Edges typed with dashes are their own account of how they were read. */
function unannounced(reading: Reading): Reading {
  return reading.format === "dashes" ? { ...reading, format: undefined } : reading;
}
