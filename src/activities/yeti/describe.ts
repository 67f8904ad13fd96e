import { whereItFails } from "../../math/series/compare.ts";
import type { Pair } from "../../math/yeti/deck/deck.ts";
import { COLOUR_NAMES } from "../../math/yeti/rules.ts";
import { count, list } from "../../text/words.ts";
import { comparisonIn, isUndecided } from "./pairs.ts";
import { cardNumber, type Fault, type Move, type MoveOf, type State, seriesOn } from "./state.ts";

/** "grey field 2". Each colour counts from 1. */
export function fieldName({ mat }: State, place: number): string {
  const { colour } = mat[place];
  const first = mat.findIndex((field) => field.colour === colour);
  return `${COLOUR_NAMES[colour]} field ${place - first + 1}`;
}

export function cardNames(state: State, cards: readonly number[]): string {
  const numbers = cards.map((card) => String(cardNumber(state, card)));
  return `${cards.length === 1 ? "card" : "cards"} ${list(numbers)}`;
}

export function behaviour(state: State, card: number): string {
  return seriesOn(state, card).converges ? "converges" : "diverges";
}

function faultText(state: State, pair: Pair, fault: Fault): string {
  const [a, b] = pair.map((card) => cardNames(state, [card]));
  const comparison = fault === "inequality" ? comparisonIn(state, pair) : undefined;
  if (comparison?.status === "refuted") {
    return `That was not a pair: ${whereItFails(comparison)}, ${a} has the larger term.`;
  }
  const [first, second] = pair.map((card) => behaviour(state, card));
  if (fault === "classes") return `That was not a pair: ${a} ${first}, but ${b} ${second}.`;
  if (fault === "equal") return "That was the wrong field: equal terms need a grey one.";
  return `That was the wrong field: each of these series ${first}.`;
}

function describeDraw(before: State, after: State): string {
  const drawn = [count(after.hand.length - before.hand.length, "series", "series")];
  if (after.yetis > 0) drawn.push(count(after.yetis, "Yeti"));
  if (after.avalanches.length > 0) drawn.push(count(after.avalanches.length, "avalanche"));
  return `In round ${after.round} you drew ${list(drawn)}.`;
}

function describeLay(
  before: State,
  { smaller, larger, field }: MoveOf<"lay">,
  after: State,
): string {
  const fault = after.claim?.type === "pair" && after.claim.fault;
  if (fault) return faultText(after, [smaller, larger], fault);
  const where =
    field === undefined || after.puzzle.mode !== "game" ? "" : ` on ${fieldName(after, field)}`;
  const laid = `You laid ${cardNames(after, [smaller])} ≤ ${cardNames(after, [larger])}${where}.`;
  const doubt = isUndecided(after, [smaller, larger]) ? " It was neither proved nor refuted." : "";
  const hasFled = field !== undefined && before.mat[field]?.yeti && !after.mat[field].yeti;
  return `${laid}${doubt}${hasFled ? " The Yeti fled!" : ""}`;
}

function describeSort({ card, converges }: MoveOf<"sort">, after: State): string {
  const claim = `${cardNames(after, [card])} ${converges ? "converges" : "diverges"}`;
  if (after.sorted.includes(card)) return `You rightly said that ${claim}.`;
  return `You said that ${claim}, but it ${behaviour(after, card)}.`;
}

export function describe(before: State, move: Move, after: State): string {
  switch (move.type) {
    case "draw":
      return describeDraw(before, after);
    case "yeti":
      return `A Yeti settled on ${fieldName(after, move.field)}.`;
    case "avalanche":
      if (move.field === undefined) return "You discarded the avalanche.";
      return `The avalanche swept ${fieldName(after, move.field)} bare.`;
    case "sort":
      return describeSort(move, after);
    case "lay":
      return describeLay(before, move, after);
    case "reinforce": {
      const fresh = cardNames(after, after.hand.slice(-move.cards.length));
      return `You gave up ${cardNames(after, move.cards)} for ${fresh}.`;
    }
    case "swap":
      return `Player ${(after.swapped.at(-1) ?? 0) + 1} swapped a card with player ${move.player + 1}.`;
  }
}
