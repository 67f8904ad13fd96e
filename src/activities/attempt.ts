/** An attempt is what a student did, in a form that anyone can replay. */
import * as v from "valibot";
import { InputError } from "../text/input-error.ts";
import { numeral } from "../text/words.ts";

export const MOST_MOVES = 10_000;

/** Why an attempt whose digest is not its puzzle's cannot be replayed. */
export const EXERCISE_CHANGED = "The exercise has changed since it was made.";

const whole = v.pipe(v.number(), v.integer(), v.minValue(0));

export const attemptSchema = v.object({
  format: v.literal(1),
  activity: v.string(),
  version: v.pipe(whole, v.minValue(1)),
  options: v.record(v.string(), v.unknown()),
  seed: v.pipe(v.string(), v.maxLength(1000)),
  digest: v.string(),
  moves: v.pipe(v.array(v.unknown()), v.maxLength(MOST_MOVES)),
  help: v.object({ hints: whole, revealed: v.boolean(), wrong: v.optional(whole) }),
});

export type Attempt = v.InferOutput<typeof attemptSchema>;

/**
 * The cost of the hints taken, whether the solution was shown, and any number of wrong answers.
 * Nothing ever lowers it.
 */
export type Help = Attempt["help"];

export function mostHelp(a: Help, b: Help): Help {
  const wrong = Math.max(a.wrong ?? 0, b.wrong ?? 0);
  return {
    hints: Math.max(a.hints, b.hints),
    revealed: a.revealed || b.revealed,
    ...(wrong > 0 && { wrong }),
  };
}

export function parseAttempt(value: unknown): Attempt {
  const result = v.safeParse(attemptSchema, value);
  if (result.success) return result.output;
  const [{ path, type, input }] = result.issues;
  const field = path?.[0].key;
  if (field === "format" && typeof input === "number" && input > 1) {
    throw new InputError("It was saved by a later release.");
  }
  if (field === "moves" && type === "max_length") {
    throw new InputError(`It is over the limit of ${numeral(MOST_MOVES)} moves.`);
  }
  throw new InputError("It cannot be read.");
}

/** The attempt that earned most. Its figures serve the progress page, and the marker ignores them. */
export const bestSchema = v.object({
  solved: v.boolean(),
  score: v.number(),
  mark: v.number(),
  attempt: attemptSchema,
});
export type Best = v.InferOutput<typeof bestSchema>;
