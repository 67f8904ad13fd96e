import { seededRandom } from "../../math/random.ts";
import type { Pair } from "../../math/yeti/deck/deck.ts";
import {
  avalancheColour,
  COLOUR_NAMES,
  isFull,
  isSeries,
  PAIRS_PER_FIELD,
  REINFORCEMENTS,
  takesYeti,
  YETI,
} from "../../math/yeti/rules.ts";
import { refuseUnless } from "../kit/moves.ts";
import { faultOf, isUndecided } from "./pairs.ts";
import {
  type MatField,
  type Move,
  type MoveOf,
  mayReinforce,
  type Phase,
  type Puzzle,
  phaseOf,
  type State,
  seriesOn,
} from "./state.ts";

const FIRST: Record<Phase, string> = {
  yeti: "Place the Yeti first.",
  avalanche: "Play or discard the avalanche first.",
  deal: "Draw the first hand first.",
  sort: "Sort every card first.",
  pair: "That cannot be done now.",
};

function during(state: State, ...phases: Phase[]): void {
  refuseUnless(phases.includes(phaseOf(state)), FIRST[phaseOf(state)]);
}

function fieldAt({ mat }: State, place: number | undefined): MatField {
  refuseUnless(place !== undefined && place < mat.length, "There is no such field.");
  return mat[place];
}

export function apply(before: State, move: Move): State {
  const state = { ...before, moves: before.moves + 1, claim: undefined };
  switch (move.type) {
    case "draw":
      return draw(state);
    case "yeti":
      return placeYeti(state, move);
    case "avalanche":
      return playAvalanche(state, move);
    case "sort":
      return sort(state, move);
    case "lay":
      return lay(state, move);
    case "reinforce":
      return reinforce(state, move);
    case "swap":
      return swap(state, move);
  }
}

/** Takes cards from the top until so many series have come, or none is left. */
function turnUp(pile: readonly number[], wanted: number) {
  let taken = 0;
  for (let found = 0; found < wanted && taken < pile.length; taken++) {
    if (isSeries(pile[taken])) found++;
  }
  const cards = pile.slice(0, taken);
  const others = cards.filter((card) => !isSeries(card));
  return { series: cards.filter(isSeries), others, rest: pile.slice(taken) };
}

function draw(state: State): State {
  refuseUnless(state.puzzle.mode === "game", "There is no pile to draw from.");
  during(state, "deal", "pair");
  refuseUnless(
    state.round === 0 || state.laid.length > 0,
    "Lay at least one pair before you draw.",
  );
  const { series, others, rest } = turnUp(state.pile, state.puzzle.setup.hand - state.hand.length);
  return {
    ...state,
    pile: rest,
    hand: [...state.hand, ...series],
    yetis: others.filter((card) => card === YETI).length,
    avalanches: others.filter((card) => card !== YETI).map(avalancheColour),
    round: state.round + 1,
    laid: [],
    swapped: [],
  };
}

function placeYeti(state: State, move: MoveOf<"yeti">): State {
  during(state, "yeti");
  const field = fieldAt(state, move.field);
  refuseUnless(takesYeti(field), "A Yeti needs a field that has none, and is not full.");
  const mat = state.mat.with(move.field, { ...field, yeti: true });
  return { ...state, mat, yetis: state.yetis - 1 };
}

function playAvalanche(state: State, move: MoveOf<"avalanche">): State {
  during(state, "avalanche");
  const [colour, ...avalanches] = state.avalanches;
  if (move.field === undefined) return { ...state, avalanches };
  const isOfColour = fieldAt(state, move.field).colour === colour;
  refuseUnless(isOfColour, `This avalanche can fall only on a ${COLOUR_NAMES[colour]} field.`);
  const mat = state.mat.with(move.field, { colour, yeti: false, pairs: 0, laid: [] });
  return { ...state, mat, avalanches };
}

function sort(state: State, { card, converges }: MoveOf<"sort">): State {
  during(state, "sort", "pair");
  refuseUnless(state.hand.includes(card), "That card is not in the hand.");
  refuseUnless(!state.sorted.includes(card), "That card is sorted already.");
  const isRight = seriesOn(state, card).converges === converges;
  const claim = { type: "class", card, isRight } as const;
  if (!isRight) return { ...state, claim, wrongSorts: state.wrongSorts + 1 };
  return { ...state, claim, sorted: [...state.sorted, card] };
}

function sourceOf(state: State, pair: Pair): "hand" | "hidden" {
  const holdsBoth = (cards: readonly number[]) => pair.every((card) => cards.includes(card));
  refuseUnless(pair[0] !== pair[1], "A pair needs two cards.");
  if (holdsBoth(state.hand)) return "hand";
  refuseUnless(
    state.hidden.some(holdsBoth),
    "Both cards must be in the hand, or hidden by one player.",
  );
  refuseUnless(!state.laid.includes("hand"), "A hidden pair is laid at the start of a round.");
  return "hidden";
}

function lay(state: State, move: MoveOf<"lay">): State {
  during(state, "pair");
  const { mode, traitor } = state.puzzle;
  refuseUnless(
    traitor === undefined || move.agreed,
    "With a traitor about, a pair must be agreed.",
  );
  const pair: Pair = [move.smaller, move.larger];
  const source = sourceOf(state, pair);
  const field = mode === "game" ? fieldAt(state, move.field) : undefined;
  refuseUnless(!field || !isFull(field), "That field is full.");

  const fault = faultOf(state, pair, field);
  const claim = { type: "pair", pair, fault } as const;
  if (fault) return { ...state, claim, wrongPairs: state.wrongPairs + 1 };
  const without = (cards: readonly number[]) => cards.filter((card) => !pair.includes(card));
  return {
    ...state,
    claim,
    mat: state.mat.map((other) => (other === field ? withPair(field, pair) : other)),
    hand: without(state.hand),
    hidden: state.hidden.map(without),
    laid: [...state.laid, source],
    undecidedPairs: state.undecidedPairs + Number(isUndecided(state, pair)),
  };
}

function withPair(field: MatField, pair: Pair): MatField {
  const pairs = field.pairs + 1;
  const yeti = field.yeti && pairs < PAIRS_PER_FIELD;
  return { ...field, pairs, yeti, laid: [...field.laid, pair] };
}

export function shuffledBack(
  puzzle: Puzzle,
  pile: readonly number[],
  aside: readonly number[],
): readonly number[] {
  return aside.length === 0 ? pile : seededRandom(puzzle.shuffle).shuffled([...pile, ...aside]);
}

function reinforce(state: State, { cards }: MoveOf<"reinforce">): State {
  during(state, "pair");
  refuseUnless(mayReinforce(state), "There is no reinforcement to call.");
  const kept = state.hand.filter((card) => !cards.includes(card));
  refuseUnless(
    cards.length === REINFORCEMENTS && kept.length === state.hand.length - REINFORCEMENTS,
    "Choose three cards of the hand to give up.",
  );
  const { series, others, rest } = turnUp(state.pile, REINFORCEMENTS);
  const pile = shuffledBack(state.puzzle, rest, others);
  return { ...state, pile, hand: [...kept, ...series], reinforced: true };
}

/** The other player hands over the card that they have held longest. */
function swap(state: State, { card, player }: MoveOf<"swap">): State {
  during(state, "sort", "pair");
  const giver = state.hidden.findIndex((cards) => cards.includes(card));
  refuseUnless(giver >= 0, "That is not a hidden card.");
  refuseUnless(!state.swapped.includes(giver), "Each player may swap once a round.");
  refuseUnless(
    player !== giver && state.hidden[player]?.length,
    "Choose another player who has cards.",
  );
  const [taken, ...kept] = state.hidden[player];
  const hidden = state.hidden
    .with(giver, [...state.hidden[giver].filter((other) => other !== card), taken])
    .with(player, [...kept, card]);
  return { ...state, hidden, swapped: [...state.swapped, giver] };
}
