/** Deals until a deal comes that has been played through to a win. */

import { pairs, range } from "../../math/lists.ts";
import type { Random } from "../../math/random.ts";
import { checkClasses, type Deck, type Pair } from "../../math/yeti/deck/deck.ts";
import { comparisonOf } from "../../math/yeti/deck/prover.ts";
import { isSeries, type Setup, unshuffledPile } from "../../math/yeti/rules.ts";
import { InputError } from "../../text/input-error.ts";
import { playOut } from "./playout.ts";
import { type DeckOptions, setupOf } from "./setup.ts";
import { HIDDEN_CARDS, type Puzzle, start, type VARIANTS } from "./state.ts";

export interface Options extends DeckOptions, Setup {
  readonly mode: Puzzle["mode"];
  readonly size: number;
  readonly sort: boolean;
  readonly variant: (typeof VARIANTS)[number];
  readonly players?: number;
}

const MOST_DEALS = 200;

export function playerCount({ players, variant }: Options): number {
  return players ?? (variant === "none" ? 1 : 3);
}

/** Cards that make disjoint pairs, none of them an equality. The author's own pairs come first. */
function drillCards({ cards, declared }: Deck, size: number, random: Random): number[] {
  const chosen = new Set<number>();
  const anyTwo = pairs(range(cards.length)).flatMap(([a, b]): Pair[] => [
    [a, b],
    [b, a],
  ]);
  for (const [i, j] of [...random.shuffled(declared), ...random.shuffled(anyTwo)]) {
    if (chosen.size === size) break;
    const [a, b] = [cards[i].proof, cards[j].proof];
    if (chosen.has(i) || chosen.has(j) || a.converges !== b.converges) continue;
    if (comparisonOf(a, b).status === "proved") chosen.add(i).add(j);
  }
  return random.shuffled([...chosen]);
}

type Deal = Pick<Puzzle, "pile" | "hidden" | "traitor">;

function dealOnce(options: Options, deck: Deck, random: Random): Deal {
  const { mode, size, variant } = options;
  if (mode === "drill") return { pile: drillCards(deck, size, random), hidden: [] };
  const cards = random.shuffled(unshuffledPile(deck.cards.length, options));
  const series = cards.filter(isSeries);
  if (mode === "sort") return { pile: series.slice(0, size), hidden: [] };

  const players = playerCount(options);
  const holders = range(variant === "hidden" ? players : 0);
  const hidden = holders.map(() => series.splice(-HIDDEN_CARDS));
  const pile = cards.filter((card) => !hidden.flat().includes(card));
  return { pile, hidden, ...(variant === "traitor" && { traitor: random.below(players) }) };
}

export function deal(options: Options, deck: Deck, random: Random): Puzzle {
  const undealt: Puzzle = {
    mode: options.mode,
    series: deck.cards.map(({ series }) => series),
    written: deck.cards.map(({ proof }) => proof.written),
    setup: setupOf(options),
    sort: options.sort,
    players: playerCount(options),
    shuffle: String(random.below(1e9)),
    pile: [],
    hidden: [],
  };
  try {
    checkClasses(deck);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...undealt, problem: error.message };
  }

  for (let tries = 0; tries < MOST_DEALS; tries++) {
    const puzzle = { ...undealt, ...dealOnce(options, deck, random) };
    if (puzzle.pile.length < options.size && options.mode !== "game") break;
    if (playOut(start(puzzle))) return puzzle;
  }
  const problem = "No deal was found that can be won. The deck needs more cards, or more pairs.";
  return { ...undealt, problem };
}
