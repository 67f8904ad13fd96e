/** Works out a student's answer. Fractions may occur on the way, as in 4!(1 − 1/1! + 1/2!). */

import { InputError } from "../../text/input-error.ts";
import { numeral } from "../../text/words.ts";
import { exactValue } from "../formula/exact.ts";
import type { Formula } from "../formula/formula.ts";
import { plain } from "../formula/plain.ts";
import { Ambiguous, equalSides, readingsOf } from "../formula/read.ts";

const LONGEST_ANSWER = 2500;

export interface Answer {
  /** More than one, where the student has shown their working. */
  readonly sides: readonly Formula[];
  /** In figures, or as "p/q". */
  readonly value: string;
}

function answerOf(sides: readonly Formula[]): Answer {
  const [value, ...others] = sides.map((side) => exactValue(side).toFraction());
  const other = others.find((next) => next !== value);
  if (other === undefined) return { sides, value };
  throw new InputError(
    `One side of “=” is ${readable(value)} and another is ${readable(other)}. Give one answer.`,
  );
}

/** Each value that the text could have. Throws an `InputError` that says why, if it has none. */
export function possibleAnswers(typed: string): Answer[] {
  if (typed.length > LONGEST_ANSWER) {
    throw new InputError(`An answer has at most ${numeral(LONGEST_ANSWER)} characters.`);
  }
  const answers = readingsOf(typed, false, (tree, meaning) => answerOf(equalSides(tree, meaning)));
  return answers.filter(
    ({ value }, i) => answers.findIndex((other) => other.value === value) === i,
  );
}

/** Throws an `InputError`, which is `Ambiguous` if the text could have two values. */
export function readAnswer(typed: string): Answer {
  const answers = possibleAnswers(typed);
  if (answers.length === 1) return answers[0];
  throw new Ambiguous(answers.map(({ sides }) => sides.map(plain).join(" = ")));
}

/** A value with its thousands marked, or only its length if it is very long. */
export function readable(value: string): string {
  if (value.length > 40) return `a number of about ${numeral(value.length)} digits`;
  return value.replace(/\B(?=(\d{3})+\b)/g, ",");
}
