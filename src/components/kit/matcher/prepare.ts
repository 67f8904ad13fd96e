import * as v from "valibot";
import {
  checks,
  MOST_PROGRAMS,
  objections,
  predictionKey,
} from "../../../activities/kit/matcher/checks.ts";
import {
  type Posing,
  type Prediction,
  predictionSchema,
  programSchema,
} from "../../../activities/kit/matcher/state.ts";
import type { Check } from "../../../math/bijections/outcome.ts";
import type { RunOptions, Services } from "../../shell/services.ts";

/** Has the worker check a program, so that the move can then be applied at once. */
export async function checkInWorker(
  puzzle: Posing,
  source: string,
  run: Services["run"],
  options?: RunOptions<unknown>,
): Promise<Check> {
  return (
    checks.recall(puzzle, source) ??
    checks.remember(puzzle, source, (await run("check", { puzzle, source }, options)) as Check)
  );
}

/** Has the worker find whether a prediction is in the second family, and why not. */
export async function vetInWorker(
  puzzle: Posing,
  move: Prediction,
  run: Services["run"],
  options?: RunOptions<unknown>,
): Promise<void> {
  const key = predictionKey(move);
  if (puzzle.lenient || objections.recall(puzzle, key) !== undefined) return;
  objections.remember(puzzle, key, (await run("vet", { puzzle, move }, options)) as string);
}

export async function prepare(
  puzzle: Posing,
  moves: readonly unknown[],
  run: Services["run"],
): Promise<void> {
  const programs = moves.filter((move) => v.is(programSchema, move));
  for (const { source } of programs.slice(0, MOST_PROGRAMS)) {
    await checkInWorker(puzzle, source, run);
  }
  // A new move comes alone. Those of a stored attempt were vetted when they were played.
  const [move] = moves;
  if (moves.length === 1 && v.is(predictionSchema, move)) await vetInWorker(puzzle, move, run);
}
