/** The option by which an author chooses the answer of a generated puzzle. */
import type { Random } from "../../../math/random.ts";
import { choiceOption } from "../../options.ts";

const KINDS = ["any", "possible", "impossible"] as const;
export type Kind = (typeof KINDS)[number];

export const kindOption = (help: string) => choiceOption(help, KINDS);

/** Under `any`, half are. */
export function isPossible(kind: Kind, random: Random): boolean {
  return kind === "possible" || (kind === "any" && random.below(2) === 0);
}
