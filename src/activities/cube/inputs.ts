/** Gathers the scrambles and the words that a cube's options name. */
import { FACES } from "../../math/cube/geometry.ts";
import { readScrambles, readTurns } from "../../math/cube/notation.ts";
import type { Turn } from "../../math/cube/turns.ts";
import { readWordList, readWords } from "../../math/cube/word-list.ts";
import { count, quote, suggest } from "../../text/words.ts";
import type { Read, Sourced } from "../activity.ts";
import { dataFile, dataFilesIn } from "../built-in.ts";
import { OptionError } from "../options.ts";
import {
  DEFAULT_LANGUAGE,
  modeOf,
  NO_LANGUAGE,
  type Options,
  readingOption,
  WORD_OPTIONS,
} from "./options.ts";

export interface Inputs {
  /** The author's own, if any. */
  readonly scrambles: readonly (readonly Turn[])[];
  /** The words that may be dealt. */
  readonly pool: readonly string[];
  /** The words that count. */
  readonly dictionary: readonly string[];
}

/** Words that are dealt, and words that only count. Each folder has a file for a language. */
const EVERYDAY = "cube/everyday";
const RARER = "cube/rarer";

export async function languages(read: Read): Promise<string[]> {
  const files = await dataFilesIn(EVERYDAY, read);
  return files.flatMap((file) => /([^/]+)\.txt$/.exec(file)?.[1] ?? []);
}

function allowOneOf(options: Sourced<Options>, names: readonly (keyof Sourced<Options>)[]): void {
  const [first, second] = names.filter((name) => options[name] !== undefined);
  if (second) throw new OptionError(second, `it cannot be given together with ${quote(first)}.`);
}

async function loadScrambles({ src, scramble }: Sourced<Options>, read: Read): Promise<Turn[][]> {
  if (scramble !== undefined) return [readingOption("scramble", () => readTurns(scramble))];
  if (src === undefined) return [];
  const text = await read(src);
  return readingOption("src", () => readScrambles(text), src);
}

async function loadLanguage(language: string, read: Read): Promise<string[][]> {
  if (language === NO_LANGUAGE) return [[], []];
  const known = await languages(read);
  if (!known.includes(language)) {
    const advice = suggest(language, [...known, NO_LANGUAGE]);
    throw new OptionError("language", `there is no word list for ${quote(language)}. ${advice}`);
  }
  const lists = [EVERYDAY, RARER].map(async (folder) => {
    const file = `${folder}/${language}.txt`;
    const exists = (await dataFilesIn(folder, read)).includes(file);
    const text = exists ? await read(dataFile(file)) : "";
    return readingOption("language", () => readWordList(text), `data/${file}`);
  });
  return Promise.all(lists);
}

async function loadOwnWords({ words, vocabulary }: Options, read: Read) {
  if (words !== undefined) return readingOption("words", () => readWords(words));
  if (vocabulary === undefined) return undefined;
  const text = await read(vocabulary);
  return readingOption("vocabulary", () => readWordList(text), vocabulary);
}

export async function load(options: Sourced<Options>, read: Read): Promise<Inputs> {
  allowOneOf(options, ["src", "scramble", "depth"]);
  allowOneOf(options, ["words", "vocabulary"]);
  const scrambles = await loadScrambles(options, read);
  const source = WORD_OPTIONS.findLast((name) => options[name] !== undefined);
  if (modeOf(options) === "classic") {
    if (source) throw new OptionError(source, "the classic cube has no words. Change the mode.");
    return { scrambles, pool: [], dictionary: [] };
  }

  const [everyday, rarer] = await loadLanguage(options.language ?? DEFAULT_LANGUAGE, read);
  const pool = (await loadOwnWords(options, read)) ?? everyday;
  if (pool.length < FACES.length) {
    const cause = `it gives ${count(pool.length, "word")}, and a cube needs six.`;
    throw new OptionError(source ?? "language", cause);
  }
  return { scrambles, pool, dictionary: [...new Set([...pool, ...everyday, ...rarer])] };
}
