import { SHAPES } from "../../math/flood/grid.ts";
import { BLANK, coloursOf, flood, isFlooded, regionGraph } from "../../math/flood/regions.ts";
import { seededRandom } from "../../math/random.ts";
import { InputError } from "../../text/input-error.ts";
import { count } from "../../text/words.ts";
import { type HintOffer, RefusedMove, type Rules, type Verdict } from "../activity.ts";
import { lost, open, solved } from "../kit/verdicts.ts";
import {
  booleanOption,
  choiceOption,
  integerOption,
  OptionError,
  textOption,
  withDefault,
} from "../options.ts";
import { LEVEL_NAMES, type LevelOptions, type LevelSource, loadLevel, PARS } from "./levels.ts";
import {
  colourName,
  type Move,
  moveSchema,
  PANELS,
  type Panel,
  type Puzzle,
  regionNumber,
  type State,
} from "./state.ts";

export interface Options extends LevelOptions {
  readonly mode: "limit" | "free";
  readonly limit?: number;
  readonly panel: Panel;
  readonly edit: boolean;
}

const HINTS: readonly HintOffer[] = [
  { name: "track", label: "Am I on track?", cost: 1 },
  { name: "where", label: "Which region?", cost: 1 },
  { name: "move", label: "What is the next move?", cost: 1 },
];

function apply(state: State, move: Move): State {
  const [vertex, colour] = move;
  const old = state.cells.colours[vertex] ?? BLANK;
  if (old === BLANK) throw new RefusedMove("There is no cell there.");
  if (!state.level.colours.includes(colour)) {
    throw new RefusedMove("This level has no such colour.");
  }
  if (old === colour) {
    throw new RefusedMove(`That region is already ${colourName(colour)}. Choose another colour.`);
  }
  const cells = flood(state.cells, move);
  return { ...state, cells, regions: regionGraph(cells), moves: [...state.moves, move] };
}

function describe(before: State, [vertex, colour]: Move, after: State): string {
  const number = regionNumber(before, before.regions.regionOf[vertex]);
  const merged = before.regions.order - after.regions.order;
  const effect = merged > 0 ? `merged with ${count(merged, "neighbour")}` : "merged with nothing";
  return `Region ${number} turned ${colourName(colour)} and ${effect}, leaving ${count(after.regions.order, "region")}.`;
}

function againstPar({ level: { par, proved }, moves }: State): string {
  if (par === undefined) return "";
  if (moves.length > par) return ` Par is ${par}.`;
  if (moves.length < par) return " That beats par!";
  return proved ? " Nobody can do it in fewer." : " That is par.";
}

function judge(state: State): Verdict {
  const { regions, moves, limit = Infinity } = state;
  if (isFlooded(regions)) {
    const why = `Flooded in ${count(moves.length, "move")}.${againstPar(state)}`;
    return solved(why);
  }
  if (moves.length < limit) return open();
  const why = `Out of moves, with ${coloursOf(regions).length} colours left. Undo, and try another way.`;
  return lost(why);
}

function task({ level: { title }, limit }: State): string {
  const goal = `it all one colour${limit === undefined ? "" : ` in ${count(limit, "move")}`}.`;
  return title ? `${title}: make ${goal}` : `Make ${goal}`;
}

export const rules: Rules<Options, LevelSource, Puzzle, State, Move> = {
  name: "flood",
  title: "Flood the board",
  summary: "Make a board or a graph one colour, in as few moves as possible.",
  version: 1,
  task,
  options: {
    level: textOption("The name of one of the course's levels.", 100),
    board: textOption("A level of your own, as a text grid or a JSON graph.", 400_000),
    par: integerOption("The fewest moves that a generated board takes.", PARS.least, PARS.most),
    grid: withDefault(choiceOption("The cells of a board that names none.", SHAPES), "triangles"),
    mode: withDefault(choiceOption("Whether moves are limited.", ["limit", "free"]), "limit"),
    limit: integerOption("The most moves allowed. It is par by default.", 1, 999),
    panel: withDefault(choiceOption("What is first shown beside the board.", PANELS), "graph"),
    edit: withDefault(booleanOption("Whether readers may choose or make other levels."), true),
  },
  move: moveSchema,
  examples: {
    ...Object.fromEntries(LEVEL_NAMES.map((level) => [level, { level }])),
    "generated-squares": { par: 4, grid: "squares" },
  },
  load: loadLevel,

  generate({ mode, limit: given, panel }, source, random) {
    const level = source(random);
    if (mode === "free" && given !== undefined) {
      throw new OptionError("limit", "free play has no limit.");
    }
    const limit = mode === "free" ? undefined : (given ?? level.par);
    if (level.proved && (limit ?? Infinity) < (level.par ?? 0)) {
      throw new OptionError("limit", `this level cannot be done in fewer than ${level.par} moves.`);
    }
    return limit === undefined ? { level, panel } : { level, panel, limit };
  },

  isSlow: ({ par = PARS.usual }) => par > PARS.usual,
  essence: ({ level: { grid, colours, edges }, limit }) => ({ grid, colours, edges, limit }),

  practice(options, source) {
    const { mode, panel, edit } = options;
    if ((options.level ?? options.board ?? options.src) === undefined) return { ...options };
    const { par = PARS.usual, grid } = source(seededRandom(""));
    return { mode, panel, edit, par: Math.min(par, PARS.most), grid: grid?.shape };
  },

  start(puzzle) {
    if (isFlooded(puzzle.level)) throw new InputError("This level is one colour already.");
    const first = regionGraph(puzzle.level);
    return { ...puzzle, cells: puzzle.level, regions: first, first, moves: [] };
  },

  apply,
  isWrong: (_before, _move, after) => judge(after).status === "lost",
  describe,
  judge,
  hints: () => HINTS,
};
