/** Plays on to the end by the rules themselves, which is how a deal is shown to be winnable. */
import { leastBy } from "../../math/lists.ts";
import type { Random } from "../../math/random.ts";
import type { Pair } from "../../math/yeti/deck/deck.ts";
import { REINFORCEMENTS } from "../../math/yeti/rules.ts";
import { fieldForAvalanche, fieldForPair, fieldForYeti } from "../../math/yeti/tactics.ts";
import { apply } from "./apply.ts";
import { judge } from "./judge.ts";
import { colourOf, isUndecided, playablePairs } from "./pairs.ts";
import { type Move, mayReinforce, phaseOf, type State, seriesOn, unsorted } from "./state.ts";

/** The pair whose cards have the fewest other partners, which leaves most for later. */
function leastWanted(pairs: readonly Pair[]): Pair | undefined {
  const rivals = (pair: Pair) => pairs.filter((other) => other.some((card) => pair.includes(card)));
  return leastBy(pairs, (pair) => rivals(pair).length);
}

function pairingMove(state: State, random?: Random): Move | undefined {
  const hands = state.laid.includes("hand") ? [state.hand] : [...state.hidden, state.hand];
  const proved = hands
    .flatMap((cards) => [...playablePairs(state, cards)])
    .filter((pair) => !isUndecided(state, pair));
  const pair = random && proved.length > 0 ? random.pick(proved) : leastWanted(proved);
  const { mode, traitor } = state.puzzle;
  if (pair) {
    return {
      type: "lay",
      smaller: pair[0],
      larger: pair[1],
      ...(mode === "game" && { field: fieldForPair(state.mat, colourOf(state, pair)) }),
      ...(traitor !== undefined && { agreed: true }),
    };
  }
  if (mode === "game" && state.laid.length > 0) return { type: "draw" };
  if (!mayReinforce(state)) return undefined;
  const cards = (random?.shuffled(state.hand) ?? state.hand).slice(0, REINFORCEMENTS);
  return { type: "reinforce", cards };
}

/** A sound move that uses no knowledge of the pile. Given `random`, it is one of many. */
export function sensibleMove(state: State, random?: Random): Move | undefined {
  switch (phaseOf(state)) {
    case "yeti":
      return { type: "yeti", field: fieldForYeti(state.mat) };
    case "avalanche": {
      const field = fieldForAvalanche(state.mat, state.avalanches[0]);
      return field < 0 ? { type: "avalanche" } : { type: "avalanche", field };
    }
    case "deal":
      return { type: "draw" };
    case "sort": {
      const [card] = unsorted(state);
      return { type: "sort", card, converges: seriesOn(state, card).converges === true };
    }
    case "pair":
      return pairingMove(state, random);
  }
}

/** The moves of one try, if it wins. */
export function playOut(from: State, random?: Random): Move[] | undefined {
  const moves: Move[] = [];
  for (let state = from; ; ) {
    const { status } = judge(state);
    if (status === "solved") return moves;
    const move = status === "open" && sensibleMove(state, random);
    if (!move) return undefined;
    moves.push(move);
    state = apply(state, move);
  }
}
