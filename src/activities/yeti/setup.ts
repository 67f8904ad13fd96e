/** The options that the game and its simulator share: which deck, and the numbers in the rules. */
import * as v from "valibot";
import { sum } from "../../math/lists.ts";
import { LONGEST_DECK } from "../../math/yeti/deck/rows.ts";
import { FIELDS_TO_WIN, type Setup, STARTING_YETIS, USUAL_SETUP } from "../../math/yeti/rules.ts";
import { LARGEST_HAND } from "../../math/yeti/simulator/matching.ts";
import { InputError } from "../../text/input-error.ts";
import { quote, suggest } from "../../text/words.ts";
import type { Read, Sourced } from "../activity.ts";
import { dataFile, dataFilesIn } from "../built-in.ts";
import {
  booleanOption,
  integerOption,
  type Option,
  OptionError,
  type OptionTable,
  textOption,
  withDefault,
} from "../options.ts";

export interface DeckOptions {
  readonly level: string;
  readonly deck?: string;
}

export const DECK_OPTIONS: OptionTable<DeckOptions> = {
  level: withDefault(
    textOption("A deck of the course: beginner, intermediate, expert or your own.", 100),
    "beginner",
  ),
  deck: textOption("A deck as text, in place of a level or a file.", LONGEST_DECK),
};

export const MOST_OF_A_COLOUR = 8;

function countsOption(help: string, leastTotal: number): Option<readonly number[]> {
  const written = v.pipe(
    v.string(),
    v.transform((text) =>
      text
        .split(/[\s,[\]]+/)
        .filter(Boolean)
        .map(Number),
    ),
  );
  const schema = v.pipe(
    v.union([written, v.array(v.number())]),
    v.array(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MOST_OF_A_COLOUR))),
    v.check((counts) => counts.length === 3 && sum(counts) >= leastTotal),
  );
  const total = leastTotal > 0 ? `, adding up to at least ${leastTotal}` : "";
  return { help, accepts: `three whole numbers from 0 to ${MOST_OF_A_COLOUR}${total}`, schema };
}

export const SETUP_OPTIONS: OptionTable<Setup> = {
  hand: withDefault(integerOption("The series in a full hand.", 4, LARGEST_HAND), USUAL_SETUP.hand),
  yetis: withDefault(
    integerOption("The Yetis, with the five that start on the mat.", STARTING_YETIS, 40),
    USUAL_SETUP.yetis,
  ),
  mat: withDefault(
    countsOption("The convergent, divergent and grey fields.", FIELDS_TO_WIN),
    USUAL_SETUP.mat,
  ),
  avalanches: withDefault(
    countsOption("The convergent, divergent and grey avalanches.", 0),
    USUAL_SETUP.avalanches,
  ),
  reinforcement: withDefault(booleanOption("Whether three series may be swapped once."), true),
};

export function setupOf({ hand, yetis, mat, avalanches, reinforcement }: Setup): Setup {
  return { hand, yetis, mat, avalanches, reinforcement };
}

/** A deck's text, and what to call it in messages. */
export interface DeckFile {
  readonly name: string;
  readonly text: string;
}

/** The path in `data/` of each level. */
export async function levelFiles(read: Read): Promise<Map<string, string>> {
  const paths = await dataFilesIn("yeti", read);
  return new Map(
    paths.flatMap((path) => {
      const level = /^yeti\/(.+)\.(csv|ya?ml)$/.exec(path)?.[1];
      return level ? [[level, path] as const] : [];
    }),
  );
}

export async function deckFile(
  { level, deck, src }: Sourced<DeckOptions>,
  read: Read,
): Promise<DeckFile> {
  if (src !== undefined && deck !== undefined) {
    throw new OptionError("deck", "give either this or a file, and not both.");
  }
  if (src !== undefined) return { name: src, text: await read(src) };
  if (deck !== undefined) return { name: "deck", text: deck };
  const levels = await levelFiles(read);
  const path = levels.get(level);
  if (path) return { name: level, text: await read(dataFile(path)) };
  throw new OptionError(
    "level",
    `there is no deck ${quote(level)}. ${suggest(level, [...levels.keys()])}`,
  );
}

/** Reads a deck's text, and names the deck in any complaint. */
export async function readNamed<T>(
  file: DeckFile,
  reader: (text: string) => T | Promise<T>,
): Promise<T> {
  try {
    return await reader(file.text);
  } catch (error) {
    throw blaming(file, error);
  }
}

export function inFile<T>(file: DeckFile, check: () => T): T {
  try {
    return check();
  } catch (error) {
    throw blaming(file, error);
  }
}

function blaming({ name }: DeckFile, error: unknown): unknown {
  return error instanceof InputError ? new InputError(`${quote(name)}: ${error.message}`) : error;
}
