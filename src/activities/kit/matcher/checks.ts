/**
 * The checks that have been made. A page cannot run code while it applies a move, so it has the
 * worker do that first and leaves the outcome here. Node and the worker fill it as they go.
 */
import type { Check } from "../../../math/bijections/outcome.ts";
import { digest } from "../../../math/hash.ts";
import type { Posing, Prediction } from "./state.ts";

export const MOST_PROGRAMS = 200;

/** Enough for several attempts to be replayed at once. */
const MOST_KEPT = 10 * MOST_PROGRAMS;

function memory<Outcome>() {
  const outcomes = new Map<string, Outcome>();
  return {
    recall: (puzzle: Posing, text: string) => outcomes.get(digest(puzzle) + text),
    remember(puzzle: Posing, text: string, outcome: Outcome): Outcome {
      const [oldest] = outcomes.keys();
      if (outcomes.size >= MOST_KEPT) outcomes.delete(oldest);
      outcomes.set(digest(puzzle) + text, outcome);
      return outcome;
    },
  };
}

/** By a program's source. */
export const checks = memory<Check>();

export const predictionKey = ({ question, answer }: Prediction) => `${question} ${answer}`;

/** By a prediction's key: why its answer is not in the second family, or "" if nothing is amiss. */
export const objections = memory<string>();
