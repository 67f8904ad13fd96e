/** Keeps the making of puzzles off the page's thread: the build has made one, or else a worker may. */

import type { Read, Rules } from "../../activities/activity.ts";
import { type Posed, poseFrom, type Recipe, recipeDigest } from "../../activities/pose.ts";
import { pause } from "../embed/pause.ts";

interface Shipped {
  readonly recipe: string;
  readonly puzzle: unknown;
}

/** The puzzle that the build wrote into an element, if the element's options still ask for it. */
export async function shippedPuzzle({ dataset }: HTMLElement, recipe: Recipe): Promise<unknown> {
  if (dataset.posed === undefined) return undefined;
  const bytes = Uint8Array.from(atob(dataset.posed), (character) => character.charCodeAt(0));
  const text = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const shipped: Shipped = await new Response(text).json();
  return shipped.recipe === recipeDigest(recipe) ? shipped.puzzle : undefined;
}

export interface Poser {
  readonly rules: Rules;
  readonly read: Read;
  /** Gives the puzzle, if it need not be generated here. */
  premade?(recipe: Recipe): Promise<unknown>;
}

export async function poseInPage({ rules, read, premade }: Poser, recipe: Recipe): Promise<Posed> {
  const [inputs, puzzle] = await Promise.all([rules.load(recipe.options, read), premade?.(recipe)]);
  await pause();
  return poseFrom(rules, recipe, inputs, puzzle);
}
