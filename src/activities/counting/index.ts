import type { Activity, Hint } from "../activity.ts";
import { audit } from "../question/audit.ts";
import type { Puzzle, Source } from "../question/pose.ts";
import { labelOf, solverFor } from "../question/solver.ts";
import type { Options } from "../question/source.ts";
import { type Move, type State, unsettled } from "../question/state.ts";
import { answersOf, dialect, rules } from "./rules.ts";

const solver = solverFor(dialect);

function comparison(state: State): Hint<Move> {
  const part = unsettled(state).find((i) => state.replies[i]) ?? 0;
  const [answer, label] = [answersOf(state)[part], labelOf(state, part)];
  const [top = "0", bottom = "1"] = state.replies[part]?.text.split("/") ?? [];
  return BigInt(top) > BigInt(answer) * BigInt(bottom)
    ? { text: `${label}Too many. Is something counted twice, or not allowed?` }
    : { text: `${label}Too few. What have you left out?` };
}

export const counting: Activity<Options, Source, Puzzle, State, Move> = {
  ...rules,
  ...solver,
  hint: (state, name, budget) =>
    name === "compare" ? comparison(state) : solver.hint(state, name, budget),

  // A question that an earlier release built must still build, so a clash is only a warning.
  audit(source) {
    const clashes = new Map<string, string>();
    audit(dialect, source, ({ place }, message) => clashes.set(place, `${place}: ${message}`));
    return [...clashes.values()];
  },
};
