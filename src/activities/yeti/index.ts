import type { Budget } from "../../math/budget.ts";
import { seededRandom } from "../../math/random.ts";
import type { Deck } from "../../math/yeti/deck/deck.ts";
import { provedPairs } from "../../math/yeti/deck/pairing.ts";
import { seriesOf } from "../../math/yeti/deck/prover.ts";
import type { Activity } from "../activity.ts";
import type { Options } from "./deal.ts";
import { hint } from "./hints.ts";
import { playOut } from "./playout.ts";
import { rules } from "./rules.ts";
import { type Move, type Puzzle, type State, start } from "./state.ts";

const MOST_PLAYOUTS = 500;
const STEPS_A_PLAYOUT = 10_000;

/** The first try is the one that the deal was checked with, so from the start it always wins. */
function searchForWin(state: State, budget: Budget): Move[] | undefined {
  const random = seededRandom("playouts");
  let moves = playOut(state);
  for (let tries = 0; !moves && tries < MOST_PLAYOUTS && budget.spend(STEPS_A_PLAYOUT); tries++) {
    moves = playOut(state, random);
  }
  return moves;
}

export const yeti: Activity<Options, () => Deck, Puzzle, State, Move> = {
  ...rules,
  hint,

  solve(state, budget) {
    const moves = searchForWin(state, budget);
    if (moves) return { status: "found", undo: 0, moves };
    const mayUndoAll = state.puzzle.mode !== "game";
    const afresh = mayUndoAll && playOut(start(state.puzzle));
    if (afresh) return { status: "found", undo: state.moves, moves: afresh };
    return { status: "unknown", why: "No win was found from here. There is one from the start." };
  },

  report(puzzle, budget) {
    const series = puzzle.written.map(seriesOf);
    const { pairs, complete } = provedPairs(series, budget);
    const cards = series.map(({ converges }, card) => ({
      series: puzzle.series[card],
      converges: converges ?? null,
    }));
    const moves = puzzle.problem ? undefined : playOut(start(puzzle));
    return { cards, pairs, proved: complete, moves, problem: puzzle.problem };
  },
};
