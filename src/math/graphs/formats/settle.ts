/** A format is guessed only when the text fits just one. Otherwise the person is asked. */
import { InputError } from "../../../text/input-error.ts";
import { count, list } from "../../../text/words.ts";
import { describeSize } from "../graph.ts";
import type { Reading } from "./builder.ts";
import type { Format } from "./format.ts";
import { FORMAT_WORDS } from "./format-words.ts";
import type { Line } from "./lines.ts";

export type ReadLines = (lines: readonly Line[], format?: Format) => Reading[];

export interface Offer {
  readonly format: Format;
  /** Whether the text has this format's shape. One that does not fit may still be asked for. */
  readonly fits: boolean;
  read(): Reading | Reading[];
}

export interface Choice {
  readonly format: Format;
  /** Such as "6 vertices and 9 edges". */
  readonly size: string;
}

export class AmbiguousText extends InputError {
  constructor(
    readonly doubt: string,
    readonly choices: readonly Choice[],
  ) {
    const ways = choices.map(
      ({ format, size }) => `“${format}” for ${FORMAT_WORDS[format]} (${size})`,
    );
    super(`${doubt} Set the option “format” to ${list(ways, "or")}.`);
  }
}

/** Offers that give the same graph are one reading, and the earliest stands for it. */
export function settle(
  offers: readonly Offer[],
  format: Format | undefined,
  doubt = "it can be read in more than one way.",
): Reading[] {
  const wanted = offers.filter((offer) => (format ? offer.format === format : offer.fits));
  if (wanted.length === 0) {
    throw new InputError(`it cannot be read as ${format ? FORMAT_WORDS[format] : "a graph"}.`);
  }
  if (wanted.length === 1) return [wanted[0].read()].flat();

  const found = new Map<string, { format: Format; readings: Reading[] }>();
  const faults: InputError[] = [];
  for (const offer of wanted) {
    try {
      const readings = [offer.read()].flat();
      const key = JSON.stringify(readings.map(outline));
      if (!found.has(key)) found.set(key, { format: offer.format, readings });
    } catch (error) {
      if (!(error instanceof InputError) || error instanceof AmbiguousText) throw error;
      faults.push(error);
    }
  }
  const distinct = [...found.values()];
  if (distinct.length === 0) throw faults[0];
  if (distinct.length === 1) return distinct[0].readings;
  throw new AmbiguousText(
    doubt,
    distinct.map(({ format, readings }) => ({ format, size: sizeOf(readings) })),
  );
}

export function oneOrSeveral(
  separate: Offer["read"],
  together: Offer["read"],
  format?: Format,
): Reading[] {
  const offers: Offer[] = [
    { format: "separate", fits: true, read: separate },
    { format: "together", fits: true, read: together },
  ];
  return settle(offers, format, "it may hold one graph or several.");
}

/** What a reader gives, or nothing if it refuses. */
export function attempt<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Who is joined to whom, in no particular order. */
function outline({ network: { labels, links } }: Reading): string[][] {
  const joins = links.map(({ ends }) => String(ends.map((v) => labels[v]).sort()));
  return [labels.toSorted(), [...new Set(joins)].sort()];
}

function sizeOf(readings: readonly Reading[]): string {
  if (readings.length > 1) return count(readings.length, "graph");
  const { labels, links } = readings[0].network;
  return describeSize(labels.length, links.length);
}
