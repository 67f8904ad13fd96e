import { editsBetween } from "../../math/adventure/edits.ts";
import { excess, nodesOfKind } from "../../math/adventure/game.ts";
import { layOut } from "../../math/adventure/layout.ts";
import { worldOf } from "../../math/adventure/world.ts";
import { InputError } from "../../text/input-error.ts";
import { verbatim } from "../../text/verbatim.ts";
import { numeral } from "../../text/words.ts";
import type { HintOffer, Rules } from "../activity.ts";
import {
  booleanOption,
  choiceOption,
  integerOption,
  OptionError,
  textOption,
  withDefault,
} from "../options.ts";
import { apply, openingRoute } from "./apply.ts";
import { describe } from "./describe.ts";
import { corridor, generateGame, SIZES } from "./generator.ts";
import { isWrong, judge } from "./judge.ts";
import { type Inputs, loadGame, type SourceOptions } from "./source.ts";
import {
  MODES,
  type Mode,
  type Move,
  moveSchema,
  PLAY_LIMITS,
  type Puzzle,
  type State,
} from "./state.ts";
import { JUDGING_STATES, survey } from "./survey.ts";
import { task } from "./task.ts";

export interface Options extends SourceOptions {
  readonly mode: Mode;
  readonly ratio: number;
  readonly length: number;
  readonly edit: boolean;
  readonly analysis: boolean;
}

const HINTS: readonly HintOffer[] = [
  { name: "where", label: "Where should I look?", cost: 1 },
  { name: "move", label: "What is the next move?", cost: 1 },
];

/** The repair of the game as it was set is the same wherever the student has walked. */
function hints({ mode, original, game }: State): readonly HintOffer[] {
  if (mode !== "repair" || editsBetween(original, game) > 0) return HINTS;
  return HINTS.map((offer) => ({ ...offer, topic: `${offer.name} repair` }));
}

/** Why the task cannot be set on this game, if it cannot. */
function obstacle({ game, mode }: State): string | undefined {
  if (mode === "play" || mode === "design") return undefined;
  const { winnable, win, alwaysWinnable } = survey(game);
  const tooLarge = `this game cannot be judged within ${numeral(JUDGING_STATES)} states.`;
  if (mode === "shortest") {
    if (winnable === false) return "no play wins this game, so it has no shortest win.";
    return win ? undefined : tooLarge;
  }
  if (alwaysWinnable) return "this game is always winnable, so it has no trap.";
  return alwaysWinnable === false ? undefined : tooLarge;
}

export const rules: Rules<Options, Inputs, Puzzle, State, Move> = {
  name: "adventure",
  title: "Adventure game",
  summary: "Play, design and repair adventure games, and find out whether they are fair.",
  version: 2,
  task,
  options: {
    level: textOption("The name of a game in data/adventure.", 100),
    game: textOption("A game, in YAML or JSON.", 100_000),
    size: integerOption("The number of locations of a generated game.", SIZES.least, SIZES.most),
    mode: withDefault(choiceOption("The task.", MODES), "play"),
    ratio: withDefault(
      integerOption("In a design, how much skill must multiply the chance by.", 2, 1000),
      3,
    ),
    length: withDefault(
      integerOption("In a design, the fewest locations that a win may take.", 2, 20),
      4,
    ),
    edit: withDefault(
      booleanOption("Whether readers may edit a game that they are playing."),
      true,
    ),
    analysis: withDefault(booleanOption("Whether readers may see the analysis."), true),
  },
  move: moveSchema,
  examples: {
    "locked-door": { level: "locked-door" },
    "two-starts": { level: "two-starts" },
    island: { level: "island" },
    "toll-road": { level: "toll-road", mode: "shortest" },
    alchemist: { level: "alchemist", mode: "shortest" },
    "island-dash": { level: "island", mode: "shortest" },
    ferry: { level: "ferry", mode: "trap" },
    "two-tolls": { level: "two-tolls", mode: "trap" },
    "ferry-repair": { level: "ferry", mode: "repair" },
    "mine-repair": { level: "mine", mode: "repair" },
    "triple-chance": { mode: "design" },
    "tenfold-chance": { level: "crossroads", mode: "design", ratio: 10, length: 5 },
  },

  load: loadGame,
  notices: ({ notices = [] }) => notices,

  practice(options, { game }) {
    const given = game ? nodesOfKind(game, "location").length : (options.size ?? SIZES.usual);
    const size = Math.min(SIZES.most, Math.max(SIZES.least, given));
    return { ...options, src: undefined, level: undefined, game: undefined, size };
  },

  generate({ mode, size = SIZES.usual, ratio, length, edit, analysis }, inputs, random, version) {
    const dice = String(random.below(2 ** 30));
    const game =
      inputs.game ??
      (mode === "design" ? corridor(length, random) : generateGame(mode, size, random));
    return {
      game,
      mode,
      dice,
      ratio,
      length,
      edit,
      analysis,
      ...(version === 1 && { isVersion1: true }),
    };
  },

  // Tidying the diagram does not make it another puzzle.
  essence: ({ game, analysis: _, isVersion1: _version, ...task }) => ({
    ...task,
    game: { ...game, nodes: game.nodes.map(({ at, ...node }) => node) },
  }),

  start(puzzle) {
    const over = excess(puzzle.game, PLAY_LIMITS);
    if (over) throw new InputError(`A game to play may have ${over}.`);
    const game = layOut(puzzle.game);
    const world = worldOf(game);
    const walk = { route: openingRoute(world), rolls: 0, claimed: false };
    const state = { ...puzzle, game, original: game, world, ...walk };
    const cause = obstacle(state);
    if (cause) throw new OptionError("mode", cause);
    return state;
  },

  apply,
  isFinal: (move) => move.type === "roll",
  isWrong,
  describe: (before, move, after) => verbatim(describe(before, move, after)),
  judge,
  hints,
};
