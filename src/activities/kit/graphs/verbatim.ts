/** A vertex may be called `$x$`. Graph activities set no formulas, so all that they say is text. */
import { verbatim } from "../../../text/verbatim.ts";
import { type Hint, RefusedMove, type Rules } from "../../activity.ts";

type Speaking<State, Move> = Pick<
  Rules<object, unknown, unknown, State, Move>,
  "apply" | "describe" | "judge"
>;

export function speakingVerbatim<State, Move>({
  apply,
  describe,
  judge,
}: Speaking<State, Move>): Speaking<State, Move> {
  return {
    apply(state, move) {
      try {
        return apply(state, move);
      } catch (error) {
        throw error instanceof RefusedMove ? new RefusedMove(verbatim(error.message)) : error;
      }
    },
    describe: (before, move, after) => verbatim(describe(before, move, after)),
    judge(state, budget) {
      const verdict = judge(state, budget);
      return { ...verdict, why: verbatim(verdict.why) };
    },
  };
}

export function verbatimHint<Move>(hint: Hint<Move>): Hint<Move> {
  return { ...hint, text: verbatim(hint.text) };
}
