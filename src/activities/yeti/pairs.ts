/** Which pairs may be laid, and where. A pair that cannot be decided is never held to be wrong. */
import { pairs } from "../../math/lists.ts";
import type { Comparison } from "../../math/series/compare.ts";
import type { Pair } from "../../math/yeti/deck/deck.ts";
import { comparisonOf } from "../../math/yeti/deck/prover.ts";
import { type Colour, type Field, GREY, pairColour, takesPair } from "../../math/yeti/rules.ts";
import { type Fault, type State, seriesOn } from "./state.ts";

export function comparisonIn(state: State, [smaller, larger]: Pair): Comparison {
  const comparison = comparisonOf(seriesOn(state, smaller), seriesOn(state, larger));
  const isRemote = comparison.status === "refuted" && comparison.isRemote;
  return isRemote && state.puzzle.isVersion1 ? { status: "undecided" } : comparison;
}

export function isUndecided(state: State, pair: Pair): boolean {
  return comparisonIn(state, pair).status === "undecided";
}

export function colourOf(state: State, pair: Pair): Colour {
  const converges = seriesOn(state, pair[0]).converges === true;
  return pairColour(converges, comparisonIn(state, pair).status === "equal");
}

/** With no field, only the pair itself is judged. */
export function faultOf(state: State, pair: Pair, field?: Field): Fault | undefined {
  const [a, b] = pair.map((card) => seriesOn(state, card));
  if (a.converges !== b.converges) return "classes";
  if (comparisonIn(state, pair).status === "refuted") return "inequality";
  const colour = colourOf(state, pair);
  if (!field || takesPair(field, colour)) return undefined;
  return colour === GREY ? "equal" : "colour";
}

/** The pairs among some cards for which there is room, each worked out only when it is asked for. */
export function* playablePairs(state: State, cards: readonly number[]): Generator<Pair> {
  for (const [a, b] of pairs(cards)) {
    const ways: Pair[] = [
      [a, b],
      [b, a],
    ];
    const pair = ways.find((way) => !faultOf(state, way));
    if (!pair) continue;
    const hasRoom = state.mat.some((field) => takesPair(field, colourOf(state, pair)));
    if (hasRoom || state.puzzle.mode !== "game") yield pair;
  }
}

export function holdsPair(state: State, cards: readonly number[]): boolean {
  return !playablePairs(state, cards).next().done;
}
