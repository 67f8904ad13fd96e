/** What the build asks of a puzzle before it is published. */
import katex from "katex";
import type { Activity } from "../../activities/activity.ts";
import { stepBudget } from "../../math/budget.ts";
import { InputError } from "../../text/input-error.ts";
import { splitMaths } from "../../text/tex-spans.ts";
import { quote } from "../../text/words.ts";

/** Enough to find most puzzles that cannot be solved, without holding up the build. */
const CHECKING_STEPS = 2_000_000;

/** Throws an `InputError` if the puzzle has bad TeX, or cannot be solved. */
export function checkPuzzle(activity: Activity, state: unknown): void {
  for (const part of activity.prose?.(state).flatMap(splitMaths) ?? []) {
    if (typeof part !== "string") checkTex(part.tex, part.display);
  }
  const solution = activity.solve(state, stepBudget(CHECKING_STEPS));
  if (solution.status === "impossible") {
    throw new InputError(`This puzzle cannot be solved. ${solution.why}`);
  }
}

/** A widget typesets these itself, wherever it is embedded, and so has no page's macros. */
function checkTex(tex: string, displayMode: boolean): void {
  try {
    katex.renderToString(tex, { displayMode, strict: false });
  } catch (error) {
    if (!(error instanceof katex.ParseError)) throw error;
    throw new InputError(
      `Bad TeX in ${quote(tex)}: ${error.rawMessage}. In a widget, only the prompt can use the course’s macros.`,
    );
  }
}
