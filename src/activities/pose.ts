import { digest } from "../math/hash.ts";
import { seededRandom } from "../math/random.ts";
import { InputError } from "../text/input-error.ts";
import type { Read, Rules, Sourced } from "./activity.ts";

/** All that it takes to pose a puzzle again. */
export interface Recipe<Options = object> {
  readonly options: Sourced<Options>;
  readonly seed: string;
  readonly version: number;
}

export interface Posed<Puzzle = unknown> extends Recipe {
  readonly inputs: unknown;
  readonly puzzle: Puzzle;
  /** Tells a changed exercise from the one that an attempt was made on. */
  readonly digest: string;
}

export function recipeDigest({ options, seed, version }: Recipe): string {
  return digest({ options, seed, version });
}

export async function pose<Options extends object, Puzzle>(
  rules: Rules<Options, unknown, Puzzle>,
  { options, seed, version }: Recipe<Options>,
  read: Read,
): Promise<Posed<Puzzle>> {
  return poseFrom(rules, { options, seed, version }, await rules.load(options, read));
}

/** For posing many puzzles from inputs that were loaded once. One that is `known` is not generated. */
export function poseFrom<Options extends object, Puzzle>(
  rules: Rules<Options, unknown, Puzzle>,
  { options, seed, version }: Recipe<Options>,
  inputs: unknown,
  known?: Puzzle,
): Posed<Puzzle> {
  if (version > rules.version) {
    throw new InputError(`This puzzle comes from a later release of ${rules.name}.`);
  }
  const puzzle = known ?? rules.generate(options, inputs, seededRandom(seed), version);
  return {
    options,
    seed,
    version,
    inputs,
    puzzle,
    digest: digest(rules.essence?.(puzzle) ?? puzzle),
  };
}
