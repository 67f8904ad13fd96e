import { type Deck, proveDeck, unprovedDeck } from "../../math/yeti/deck/deck.ts";
import type { HintOffer, Rules } from "../activity.ts";
import { loaderOutput } from "../built-in.ts";
import {
  booleanOption,
  choiceOption,
  integerOption,
  OptionError,
  withDefault,
} from "../options.ts";
import { apply } from "./apply.ts";
import { deal, type Options, playerCount } from "./deal.ts";
import { describe } from "./describe.ts";
import { judge } from "./judge.ts";
import { DECK_OPTIONS, deckFile, inFile, readNamed, SETUP_OPTIONS } from "./setup.ts";
import {
  MODES,
  type Move,
  mistakesIn,
  moveSchema,
  type Puzzle,
  phaseOf,
  type State,
  start,
  unsorted,
  VARIANTS,
} from "./state.ts";

const HINTS: readonly HintOffer[] = [
  { name: "where", label: "Where should I look?", cost: 1 },
  { name: "move", label: "What is a good move?", cost: 2 },
];

/** While cards are being sorted, a hint is about the first that is left, whatever else is done. */
function hints(state: State): readonly HintOffer[] {
  if (phaseOf(state) !== "sort") return HINTS;
  return HINTS.map((offer) => ({ ...offer, topic: `${offer.name} ${unsorted(state)[0]}` }));
}

function checkTogether(options: Options): void {
  const { mode, size, variant } = options;
  if (mode === "drill" && size % 2 === 1) {
    throw new OptionError("size", "a drill needs an even one.");
  }
  if (variant === "none") return;
  if (mode !== "game") throw new OptionError("variant", "only the whole game has variants.");
  if (playerCount(options) < 2) throw new OptionError("players", "a variant needs at least two.");
}

const TASKS = {
  game: "Pair the series to drive the Yetis from the village.",
  drill: "Pair every card by the comparison test.",
  sort: "Which of these series converge?",
};

export const rules: Rules<Options, () => Deck, Puzzle, State, Move> = {
  name: "yeti",
  title: "YETI",
  summary: "Drive Yetis from a village by pairing series with the comparison test.",
  version: 2,
  task: ({ puzzle }) => TASKS[puzzle.mode],
  options: {
    ...DECK_OPTIONS,
    mode: withDefault(
      choiceOption("The game, a few cards to pair, or a few to sort.", MODES),
      "game",
    ),
    size: withDefault(integerOption("The cards to pair or to sort, outside a game.", 2, 12), 6),
    sort: withDefault(booleanOption("Whether cards must be sorted before they are paired."), false),
    variant: withDefault(choiceOption("Hidden cards or a traitor, for a group.", VARIANTS), "none"),
    players: integerOption("How many share the screen: 1, or 3 with a variant.", 1, 6),
    ...SETUP_OPTIONS,
  },
  move: moveSchema,
  examples: {
    beginner: { level: "beginner" },
    intermediate: { level: "intermediate" },
    expert: { level: "expert" },
    drill: { mode: "drill" },
    sort: { mode: "sort" },
    group: { players: 4, sort: true },
    hidden: { variant: "hidden" },
    traitor: { variant: "traitor" },
  },

  async load(options, read) {
    checkTogether(options);
    const file = await deckFile(options, read);
    const isBuiltIn = (options.src ?? options.deck) === undefined;
    const cards = isBuiltIn
      ? await loaderOutput(`yeti/cards/${options.level}.json`, read)
      : undefined;
    const deck = await readNamed(file, (text) => unprovedDeck(text, cards && JSON.parse(cards)));
    // A deck that a loader has read was proved then. Any other is proved only to be dealt from.
    return () => (cards ? deck : inFile(file, () => proveDeck(deck)));
  },

  generate: (options, deck, random, version) => ({
    ...deal(options, deck(), random),
    ...(version === 1 && { isVersion1: true }),
  }),
  isSlow: ({ src, deck }) => (src ?? deck) !== undefined,
  essence: ({ isVersion1: _, written: __, ...dealt }) => dealt,
  practice: (options) => ({ ...options }),
  start,
  apply,
  isFinal: (move) =>
    move.type === "lay" ? move.agreed === true : ["draw", "reinforce", "swap"].includes(move.type),
  isWrong: (before, _move, after) =>
    !before.puzzle.isVersion1 && mistakesIn(after) > mistakesIn(before),
  describe,
  judge,
  hints,
};
