import { hasWon, isFull, takesYeti } from "../../math/yeti/rules.ts";
import { count } from "../../text/words.ts";
import type { Verdict } from "../activity.ts";
import { lost, open, solved } from "../kit/verdicts.ts";
import { holdsPair } from "./pairs.ts";
import {
  MISTAKES_FOR_THE_TRAITOR,
  mayReinforce,
  mistakesIn,
  phaseOf,
  type State,
  unsorted,
} from "./state.ts";

function won(state: State, why: string): Verdict {
  const { puzzle, undecidedPairs } = state;
  const doubt = undecidedPairs > 0 ? ` ${count(undecidedPairs, "pair")} stood without proof.` : "";
  const tenths = puzzle.isVersion1 ? Math.min(5, mistakesIn(state)) : 0;
  const cost = tenths > 0 ? ` Your mistakes cost ${count(tenths, "tenth")} of the score.` : "";
  return solved(why + doubt + cost, (10 - tenths) / 10);
}

export function judge(state: State): Verdict {
  const { mode } = state.puzzle;
  if (mode === "game") return judgeGame(state);
  if (mode === "sort") {
    return unsorted(state).length > 0 ? open() : won(state, "Every card is sorted.");
  }
  if (state.hand.length === 0) return won(state, "Every card is paired.");
  if (holdsPair(state, state.hand)) return open();
  return lost("Your pairs are true, but the cards that are left make none. Undo, and try others.");
}

function judgeGame(state: State): Verdict {
  const { traitor } = state.puzzle;
  const unmasking = traitor === undefined ? "" : ` The traitor was player ${traitor + 1}.`;
  if (traitor !== undefined && state.wrongPairs >= MISTAKES_FOR_THE_TRAITOR) {
    return lost(`That is the fifth wrong pair, so the traitor wins.${unmasking}`);
  }
  const phase = phaseOf(state);
  if (phase === "yeti" && !state.mat.some(takesYeti)) {
    return lost(`Overrun: a Yeti has come, and no field is free for it.${unmasking}`);
  }
  if (phase !== "sort" && phase !== "pair") return open();
  if (hasWon(state.mat)) {
    const full = count(state.mat.filter(isFull).length, "field");
    const yetis = state.mat.some(({ yeti }) => yeti) ? "" : ", and no Yeti is left";
    return won(state, `The village is saved! ${full} are full${yetis}.${unmasking}`);
  }
  return isStalemate(state) ? lost(`Stalemate: no pair can be laid.${unmasking}`) : open();
}

function isStalemate(state: State): boolean {
  if (state.laid.length > 0 || mayReinforce(state)) return false;
  const holders = state.hidden.flatMap((cards, player) => (cards.length > 0 ? [player] : []));
  const maySwap = holders.some((player) => !state.swapped.includes(player));
  if (maySwap && holdsPair(state, state.hidden.flat())) return false;
  return ![state.hand, ...state.hidden].some((cards) => holdsPair(state, cards));
}
