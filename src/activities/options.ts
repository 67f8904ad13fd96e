/**
 * Options. Attributes, queries, flags and fences all give text, and the `options` property gives
 * values, so each option reads either.
 */
import * as v from "valibot";
import { InputError } from "../text/input-error.ts";
import { list, numeral, quote, suggest } from "../text/words.ts";

export type RawOptions = Readonly<Record<string, unknown>>;

export interface Option<T> {
  readonly help: string;
  /** Completes the sentence "It must be …". */
  readonly accepts: string;
  readonly choices?: readonly string[];
  /** Whether more than one of the choices may be given. */
  readonly several?: boolean;
  /** For a list of parts: each kind of part, with its fields. */
  readonly kinds?: Readonly<Record<string, readonly string[]>>;
  readonly schema: v.GenericSchema<unknown, T>;
  readonly default?: T;
}

export type OptionTable<Options> = { readonly [Name in keyof Options]-?: Option<Options[Name]> };

/** An error that belongs to one option, so that a fence can point at its line. */
export class OptionError extends InputError {
  readonly option: string;

  constructor(option: string, cause: string) {
    super(`Option ${quote(option)}: ${cause}`);
    this.option = option;
  }
}

export function textOption(help: string, longest: number): Option<string> {
  const schema = v.pipe(
    v.union([v.string(), v.number()]),
    v.transform(String),
    v.maxLength(longest),
  );
  return { help, accepts: `text of at most ${numeral(longest)} characters`, schema };
}

const numeric = v.union([
  v.number(),
  v.pipe(v.string(), v.regex(/^\s*-?(\d+|\d*\.\d+)\s*$/), v.transform(Number)),
]);

export function numberOption(help: string, least: number, most: number): Option<number> {
  const schema = v.pipe(numeric, v.minValue(least), v.maxValue(most));
  return { help, accepts: `a number from ${least} to ${most}`, schema };
}

export function integerOption(help: string, least: number, most: number): Option<number> {
  const schema = v.pipe(numberOption(help, least, most).schema, v.integer());
  return { help, accepts: `a whole number from ${least} to ${numeral(most)}`, schema };
}

export function booleanOption(help: string): Option<boolean> {
  const schema = v.pipe(
    v.union([v.boolean(), v.picklist(["true", "false"])]),
    v.transform((value) => String(value) === "true"),
  );
  return { help, accepts: "true or false", choices: ["true", "false"], schema };
}

export function choiceOption<const T extends string>(
  help: string,
  choices: readonly T[],
): Option<T> {
  return { help, accepts: list(choices, "or"), choices, schema: v.picklist(choices) };
}

/** Several choices, as a list, as JSON, or separated by commas or spaces. They come out in a fixed order. */
export function choicesOption<T extends string>(
  help: string,
  choices: readonly T[],
): Option<readonly T[]> {
  const words = v.pipe(
    v.string(),
    v.transform((text) => text.split(/[\s,[\]"]+/).filter(Boolean)),
  );
  const schema = v.pipe(
    v.union([words, v.array(v.string())]),
    v.array(v.picklist(choices)),
    v.minLength(1),
    v.transform((chosen) => choices.filter((choice) => chosen.includes(choice))),
  );
  return { help, accepts: `one or more of ${list(choices)}`, choices, several: true, schema };
}

const LONGEST_STRUCTURE = 50_000;

/** A list or a map. It is kept as JSON text, which is how a fence or an attribute gives it. */
export function structureOption(help: string): Option<string> {
  const schema = v.pipe(
    v.unknown(),
    v.transform((given) => (typeof given === "string" ? given : JSON.stringify(given))),
    v.maxLength(LONGEST_STRUCTURE),
    v.check((text) => v.safeParse(v.pipe(v.string(), v.parseJson()), text).success),
  );
  const accepts = `a list or a map, in at most ${numeral(LONGEST_STRUCTURE)} characters of JSON`;
  return { help, accepts, schema };
}

export function withDefault<T>(option: Option<T>, value: T): Option<T> {
  return { ...option, default: value };
}

/** Checks every option and fills in the defaults. An option with no value is left out. */
export function parseOptions<Options>(table: OptionTable<Options>, raw: RawOptions): Options {
  const names = Object.keys(table);
  const stray = Object.keys(raw).find((name) => !names.includes(name));
  if (stray !== undefined) {
    throw new OptionError(stray, `there is no such option. ${suggest(stray, names)}`);
  }
  const entries = Object.entries<Option<unknown>>(table).map(([name, option]) => [
    name,
    parseOption(name, option, raw[name]),
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

function parseOption(name: string, option: Option<unknown>, given: unknown): unknown {
  if (given === undefined || given === null) return option.default;
  const result = v.safeParse(option.schema, given);
  if (result.success) return result.output;
  const shown = typeof given === "object" ? JSON.stringify(given) : String(given);
  throw new OptionError(name, `it must be ${option.accepts}, not ${quote(shown)}.`);
}
