import { useState } from "preact/hooks";
import { RefusedMove } from "../../../activities/activity.ts";
import { apply } from "../../../activities/kit/matcher/apply.ts";
import { judge } from "../../../activities/kit/matcher/judge.ts";
import type { Finding, Move, State } from "../../../activities/kit/matcher/state.ts";
import type { ViewProps } from "../../widget.ts";

/** Once a puzzle is solved, the other methods can still be tried, on a copy that is not marked. */
export function useSandbox({ state, verdict, play }: ViewProps<State, Move>) {
  const [copy, setCopy] = useState<{ of: State; state: State; says: string }>();
  if (verdict.status !== "solved") return { state, play, says: "" };
  const current = copy?.of === state ? copy : { state, says: "" };

  function tryOut(move: Move, finding?: Finding): boolean {
    try {
      const after = apply(current.state, move, finding);
      setCopy({ of: state, state: after, says: judge(after).why });
      return true;
    } catch (error) {
      if (!(error instanceof RefusedMove)) throw error;
      setCopy({ of: state, state: current.state, says: error.message });
      return false;
    }
  }
  return { state: current.state, says: current.says, play: tryOut };
}
