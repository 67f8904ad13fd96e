/** A page has no interpreter, so the worker examines a program or a prediction before it is played. */
import * as v from "valibot";
import {
  type Finding,
  MOST_PROGRAMS,
  type Move,
  type Posing,
  predictionSchema,
  programSchema,
} from "../../../activities/kit/matcher/state.ts";
import type { RunOptions, Services } from "../../shell/services.ts";

export function examine(
  puzzle: Posing,
  move: Move,
  run: Services["run"],
  options?: RunOptions<unknown>,
): Promise<Finding> {
  return run("examine", { puzzle, move }, options) as Promise<Finding>;
}

export async function prepare(
  puzzle: Posing,
  moves: readonly unknown[],
  run: Services["run"],
): Promise<Finding[]> {
  const findings: Finding[] = [];
  let programs = 0;
  for (const move of moves) {
    const isProgram = v.is(programSchema, move) && ++programs <= MOST_PROGRAMS;
    // A new move comes alone. The predictions of a stored attempt were examined when they were played.
    const isNew = moves.length === 1 && v.is(predictionSchema, move);
    findings.push(isProgram || isNew ? await examine(puzzle, move as Move, run) : {});
  }
  return findings;
}
