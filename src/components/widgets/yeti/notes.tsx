import type { Claim, Puzzle, State } from "../../../activities/yeti/state.ts";
import { Lazy } from "../../kit/lazy.tsx";

// These are plain text, so that a game needs no typesetting until its cards are dealt.
const PAIR = "A pair is two series with aₙ ≤ bₙ for every n, where both converge or both diverge.";
const AIM =
  "Two pairs fill a field and drive out its Yeti. Fill eight fields, or five with no Yeti left.";
const PEEK = "Press your number below to see it, while the others look away.";

function rulesInBrief({ mode, hidden, traitor }: Puzzle): string {
  if (mode !== "game") return PAIR;
  if (hidden.length > 0) return `${PAIR} ${AIM} Each player has a hidden hand. ${PEEK}`;
  if (traitor !== undefined) return `${PAIR} ${AIM} Each player has a secret role. ${PEEK}`;
  return `${PAIR} ${AIM}`;
}

function claimsToArgue({ mat, claim }: State, reviewed?: number): Claim[] {
  if (reviewed !== undefined) return mat[reviewed].laid.map((pair) => ({ type: "pair", pair }));
  return claim ? [claim] : [];
}

/** The arguments for a field's pairs, or for the latest claim, or else the rules in brief. */
export function Notes({ state, reviewed }: { state: State; reviewed?: number }) {
  const claims = claimsToArgue(state, reviewed);
  if (claims.length > 0) {
    return (
      <Lazy load={() => import("./argument.tsx")}>
        {({ Arguments }) => <Arguments state={state} claims={claims} />}
      </Lazy>
    );
  }
  if (state.puzzle.mode === "sort") return null;
  return (
    <p class="argument" aria-live="off">
      {rulesInBrief(state.puzzle)}
    </p>
  );
}
