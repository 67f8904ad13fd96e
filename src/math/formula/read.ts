/** The one reader of typed mathematics. Where there are two readings it names both, and picks neither. */
import { InputError } from "../../text/input-error.ts";
import { list } from "../../text/words.ts";
import type { Context, Doubt, Names } from "./context.ts";
import type { Formula } from "./formula.ts";
import { Meaning } from "./meaning.ts";
import { type Node, parse } from "./syntax.ts";

const MOST_READINGS = 4;

export class Ambiguous extends InputError {
  /** Each is plain text that has only one reading. */
  constructor(readonly readings: readonly string[]) {
    const offered = readings.slice(0, MOST_READINGS);
    const advice = readings.some((text) => text.includes("(")) ? " Use brackets to say which." : "";
    super(`Did you mean ${list(offered, "or")}?${advice}`);
    this.readings = offered;
  }
}

/** Reads a piece of a longer text. Where the piece has two readings, each is offered in its place. */
export function within<T>(whole: string, piece: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Ambiguous)) throw error;
    throw new Ambiguous(error.readings.map((reading) => whole.replace(piece, () => reading)));
  }
}

/**
 * Every way to read a text, or the first error if there is none. `take` makes what is wanted of the
 * grammar's tree, and is run once for each way of settling the doubts that it meets.
 */
export function readingsOf<T>(
  text: string,
  hasVariables: boolean,
  take: (tree: Node, meaning: Meaning) => T,
  names?: Names,
): T[] {
  const readings = new Map<string, T>();
  const errors: InputError[] = [];
  const pending = [new Map<Doubt, boolean>()];
  for (const choices of pending) {
    const context: Context = {
      hasVariables,
      names,
      isTex: /\\[a-z]|\$/.test(text),
      takesFirst(doubt) {
        if (!choices.has(doubt)) {
          pending.push(new Map(choices).set(doubt, false));
          choices.set(doubt, true);
        }
        return choices.get(doubt) === true;
      },
    };
    try {
      const reading = take(parse(text, context), new Meaning(context));
      readings.set(JSON.stringify(reading), reading);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      errors.push(error);
    }
  }
  if (readings.size === 0) throw errors[0];
  return [...readings.values()];
}

/** The sides of a = b = c, or a formula alone. */
export function equalSides(tree: Node, meaning: Meaning): Formula[] {
  const isEquation =
    tree.type === "Chain" &&
    tree.parts.every(({ type, first }) => type !== "Relation" || first.value === "=");
  if (!isEquation) return [meaning.of(tree)];
  return tree.parts.filter(({ type }) => type !== "Relation").map((side) => meaning.of(side));
}
