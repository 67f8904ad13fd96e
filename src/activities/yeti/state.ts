import * as v from "valibot";
import type { Series } from "../../math/series/series.ts";
import type { WrittenSeries } from "../../math/series/written.ts";
import type { Pair } from "../../math/yeti/deck/deck.ts";
import { seriesOf } from "../../math/yeti/deck/prover.ts";
import {
  type Colour,
  emptyMat,
  type Field,
  isSeries,
  REINFORCEMENTS,
  type Setup,
  STARTING_YETIS,
} from "../../math/yeti/rules.ts";
import { InputError } from "../../text/input-error.ts";

export const MODES = ["game", "drill", "sort"] as const;
export const VARIANTS = ["none", "hidden", "traitor"] as const;

export const HIDDEN_CARDS = 2;
export const MISTAKES_FOR_THE_TRAITOR = 5;

export interface Puzzle {
  readonly mode: (typeof MODES)[number];
  /** The whole deck, in its file's order. A card is a place in this list. */
  readonly series: readonly string[];
  /** The same, as they were read. */
  readonly written: readonly WrittenSeries[];
  readonly setup: Setup;
  /** Whether every card must be sorted before a pair is laid. */
  readonly sort: boolean;
  readonly players: number;
  /** Top card first. Outside a game, it is the hand. */
  readonly pile: readonly number[];
  /** The seed for shuffling cards back. */
  readonly shuffle: string;
  /** Each player's hidden cards, in that variant. */
  readonly hidden: readonly (readonly number[])[];
  readonly traitor?: number;
  /** Why it cannot be played. Its deck still has an answer key. */
  readonly problem?: string;
  /**
   * Version 1 took a tenth from the score for each mistake that was not undone, counted none
   * beside the hints, and let a pair stand that fails only very far out.
   */
  readonly isVersion1?: boolean;
}

export interface MatField extends Field {
  readonly laid: readonly Pair[];
}

/** What is wrong with a pair. */
export type Fault = "classes" | "inequality" | "equal" | "colour";

/** The latest claim that was made, which the view explains. */
export type Claim =
  | { readonly type: "pair"; readonly pair: Pair; readonly fault?: Fault }
  | { readonly type: "class"; readonly card: number; readonly isRight: boolean };

export interface State {
  readonly puzzle: Puzzle;
  readonly mat: readonly MatField[];
  readonly pile: readonly number[];
  readonly hand: readonly number[];
  readonly hidden: Puzzle["hidden"];
  /** Those that are waiting to be placed. */
  readonly yetis: number;
  /** Those that are waiting to be played. */
  readonly avalanches: readonly Colour[];
  readonly round: number;
  /** Where each of this round's pairs came from. */
  readonly laid: readonly ("hand" | "hidden")[];
  /** The players who have swapped a hidden card this round. */
  readonly swapped: readonly number[];
  readonly reinforced: boolean;
  /** The cards whose class has been rightly named. */
  readonly sorted: readonly number[];
  readonly wrongPairs: number;
  readonly wrongSorts: number;
  /** The pairs that were let stand, being neither proved nor refuted. */
  readonly undecidedPairs: number;
  readonly moves: number;
  readonly claim?: Claim;
}

const index = v.pipe(v.number(), v.integer(), v.minValue(0));

export const moveSchema = v.variant("type", [
  v.object({ type: v.literal("draw") }),
  v.object({ type: v.literal("yeti"), field: index }),
  v.object({ type: v.literal("avalanche"), field: v.optional(index) }),
  v.object({ type: v.literal("sort"), card: index, converges: v.boolean() }),
  v.object({
    type: v.literal("lay"),
    smaller: index,
    larger: index,
    field: v.optional(index),
    /** The group stands by this pair, and cannot take it back. */
    agreed: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal("reinforce"), cards: v.pipe(v.array(index), v.maxLength(16)) }),
  v.object({ type: v.literal("swap"), card: index, player: index }),
]);

export type Move = v.InferOutput<typeof moveSchema>;

export type MoveOf<Type extends Move["type"]> = Extract<Move, { type: Type }>;

export function start(puzzle: Puzzle): State {
  if (puzzle.problem) throw new InputError(puzzle.problem);
  const isGame = puzzle.mode === "game";
  return {
    puzzle,
    mat: isGame ? emptyMat(puzzle.setup).map((field) => ({ ...field, laid: [] })) : [],
    pile: isGame ? puzzle.pile : [],
    hand: isGame ? [] : puzzle.pile,
    hidden: puzzle.hidden,
    yetis: isGame ? STARTING_YETIS : 0,
    avalanches: [],
    round: isGame ? 0 : 1,
    laid: [],
    swapped: [],
    reinforced: false,
    sorted: [],
    wrongPairs: 0,
    wrongSorts: 0,
    undecidedPairs: 0,
    moves: 0,
  };
}

export function seriesOn({ puzzle }: State, card: number): Series {
  return seriesOf(puzzle.written[card]);
}

/** Cards are numbered as they were dealt, since their order in the deck would give them away. */
export function cardNumber({ puzzle }: State, card: number): number {
  return [...puzzle.pile.filter(isSeries), ...puzzle.hidden.flat()].indexOf(card) + 1;
}

export function mistakesIn({ wrongPairs, wrongSorts }: State): number {
  return wrongPairs + wrongSorts;
}

export function unsorted({ hand, sorted }: State): number[] {
  return hand.filter((card) => !sorted.includes(card));
}

export type Phase = "yeti" | "avalanche" | "deal" | "sort" | "pair";

/** What must be done next. */
export function phaseOf(state: State): Phase {
  if (state.yetis > 0) return "yeti";
  if (state.avalanches.length > 0) return "avalanche";
  if (state.round === 0) return "deal";
  const mustSort = state.puzzle.sort || state.puzzle.mode === "sort";
  return mustSort && unsorted(state).length > 0 ? "sort" : "pair";
}

export function mayReinforce({ puzzle, reinforced, pile, hand }: State): boolean {
  const areEnough = Math.min(pile.filter(isSeries).length, hand.length) >= REINFORCEMENTS;
  return puzzle.setup.reinforcement && !reinforced && areEnough;
}
