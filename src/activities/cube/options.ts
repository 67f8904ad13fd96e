import * as v from "valibot";
import { MODES, type Mode } from "../../math/cube/faces.ts";
import { METRICS, type Metric } from "../../math/cube/turns.ts";
import { InputError } from "../../text/input-error.ts";
import {
  booleanOption,
  choiceOption,
  integerOption,
  type Option,
  OptionError,
  type OptionTable,
  textOption,
  withDefault,
} from "../options.ts";

export interface Options {
  readonly mode?: Mode;
  readonly depth?: number;
  readonly metric: Metric;
  readonly scramble?: string;
  readonly language?: string;
  readonly words?: string;
  readonly vocabulary?: string;
  readonly goal: boolean;
  readonly tint: boolean;
  readonly edit: boolean;
}

export const DEFAULT_DEPTH = 3;
export const DEFAULT_LANGUAGE = "en";

/** The `language` under which only the author's own words count. */
export const NO_LANGUAGE = "none";

/** No state is further than this from solved. A full search shows it, and a test repeats that. */
export const DIAMETERS: Readonly<Record<Metric, number>> = { htm: 11, qtm: 14 };

export const WORD_OPTIONS = ["language", "words", "vocabulary"] as const;

/** Text, or a list whose items are joined into it. */
function listOption(help: string): Option<string> {
  const text = textOption(help, 10_000);
  const joined = v.pipe(
    v.array(v.string()),
    v.transform((items): unknown => items.join(" ")),
  );
  return { ...text, schema: v.pipe(v.union([joined, v.unknown()]), text.schema) };
}

export const OPTIONS: OptionTable<Options> = {
  mode: choiceOption("The game. It is classic, unless words or a language are given.", MODES),
  depth: integerOption(
    `The exact number of turns to the nearest solved state, ${DEFAULT_DEPTH} by default.`,
    1,
    DIAMETERS.qtm,
  ),
  metric: withDefault(
    choiceOption("Counts a half turn as one (htm) or two (qtm).", METRICS),
    "htm",
  ),
  scramble: textOption("Your own scramble, such as R U R' F2.", 10_000),
  language: textOption("The dictionary: en (the default), fr, es or none.", 40),
  words: listOption("Six words, for the faces U, L, F, R, B and D; or more, to deal from."),
  vocabulary: textOption("A file of words to deal from, relative to the page.", 2000),
  goal: withDefault(booleanOption("Whether the goal words are on show at first."), true),
  tint: withDefault(booleanOption("Whether letters are coloured by their word at first."), false),
  edit: withDefault(booleanOption("Whether readers may set their own cube."), true),
};

export function modeOf(options: Options): Mode {
  const hasWords = WORD_OPTIONS.some((name) => options[name] !== undefined);
  return options.mode ?? (hasWords ? "words" : "classic");
}

/** Lays any fault in some input at the door of the option, and the file, that gave it. */
export function readingOption<T>(option: string, read: () => T, file?: string): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new OptionError(option, file ? `${file}, ${error.message}` : error.message);
  }
}
