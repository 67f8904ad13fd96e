/** How personal a personal exercise really is. Only what its options leave to the seed can vary. */
import { range } from "../math/lists.ts";
import type { Read, Rules } from "./activity.ts";
import type { Exercise } from "./exercise.ts";
import { poseFrom } from "./pose.ts";
import { seedFor } from "./student.ts";

const SAMPLE = 16;
const PLENTY = 10;

/** The number of different puzzles that a sample of students get, counted no further than `enough`. */
export async function countVariants(
  rules: Rules,
  { options, settings }: Exercise,
  read: Read,
  enough = PLENTY,
): Promise<number> {
  const inputs = await rules.load(options, read);
  const seen = new Set<string>();
  for (const student of range(SAMPLE)) {
    const recipe = { options, seed: seedFor(settings, String(student)), version: rules.version };
    if (seen.add(poseFrom(rules, recipe, inputs).digest).size >= enough) break;
  }
  return seen.size;
}

export function variantsWarning(variants: number): string | undefined {
  if (variants >= PLENTY) return undefined;
  const found =
    variants === 1
      ? "every student gets the same puzzle"
      : `${SAMPLE} students got only ${variants} different puzzles`;
  return `This exercise is personal, but ${found}. Leave more of it to the seed.`;
}
