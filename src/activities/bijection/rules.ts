import type { Level } from "../../math/bijections/level.ts";
import { range } from "../../math/lists.ts";
import { InputError } from "../../text/input-error.ts";
import { quote } from "../../text/words.ts";
import type { Read, Rules, Sourced } from "../activity.ts";
import { loaderOutput } from "../built-in.ts";
import { apply, begin, describe } from "../kit/matcher/apply.ts";
import { hints, isWrong, judge } from "../kit/matcher/judge.ts";
import { beatsLuck } from "../kit/matcher/luck.ts";
import {
  METHODS_OPTION,
  type Method,
  type Move,
  moveSchema,
  type Posing,
  QUESTIONS,
  type Setup,
  type State,
} from "../kit/matcher/state.ts";
import { levelNames, levelText } from "../level-files.ts";
import { integerOption, textOption, withDefault } from "../options.ts";

export interface Options {
  readonly level: string;
  readonly size?: number;
  readonly k?: number;
  readonly methods: readonly Method[];
}

export interface Inputs {
  readonly level: Level;
  /** Every level of the course, in the order in which practice takes them. */
  readonly names: readonly string[];
}

export interface Puzzle extends Posing {
  readonly level: Level;
  /** Places among the level's quiz elements. */
  readonly questions: readonly number[];
  /** The methods that the author allowed, where matching has been taken from them. */
  readonly allowed?: readonly Method[];
}

/** A level's own sizes must leave a matching less than one chance in this many of being lucky. */
const ODDS = 1000;

/** The package's levels, the easiest first. */
const LEVELS = [
  "two-alphabets",
  "subsets",
  "lattice-paths",
  "stars-and-bars",
  "compositions",
  "even-and-odd",
  "fibonacci-tilings",
  "conjugation",
  "self-conjugate",
  "inversion-tables",
  "reflection",
  "distinct-and-odd",
  "prufer",
  "robinson-schensted",
];

async function loadLevel({ level, src, size, k }: Sourced<Options>, read: Read): Promise<Level> {
  if (src === undefined && size === undefined && k === undefined) {
    const worked = await loaderOutput(`bijection/levels/${level}.json`, read);
    if (worked) return JSON.parse(worked);
  }
  const text = await (src === undefined ? levelText("bijection", level, read) : read(src));
  const { readLevel } = await import("../../math/bijections/level.ts");
  try {
    return readLevel(text, { size, k });
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(`In ${quote(src ?? level)}: ${error.message}`)
      : error;
  }
}

export function setup(puzzle: Puzzle): Setup<Puzzle> {
  const { level, questions } = puzzle;
  const { from, to, terms, checked } = level.file;
  return {
    puzzle,
    from,
    to,
    terms,
    checked,
    boards: level.boards,
    quiz: { size: level.quiz.size, elements: questions.map((q) => level.quiz.elements[q]) },
    known: level.known.map(({ id, title, tables, images }) => ({
      id,
      title,
      tables,
      imageOf: (question) => images[questions[question]],
    })),
  };
}

export const rules: Rules<Options, Inputs, Puzzle, State<Puzzle>, Move> = {
  name: "bijection",
  title: "Find a bijection",
  summary: "Match two families by one rule, or state the rule as a program.",
  version: 2,
  task: ({ puzzle }) => `${puzzle.level.file.title}: find one rule for every n.`,
  options: {
    level: withDefault(
      textOption("A level of the package, or of the course’s data/bijection/.", 100),
      "subsets",
    ),
    size: integerOption("The largest n on show.", 0, 60),
    k: integerOption("The second parameter, in a level that has one.", 0, 60),
    methods: METHODS_OPTION,
  },
  move: moveSchema,
  examples: Object.fromEntries(LEVELS.map((level) => [level, { level }])),

  load: async (options, read) => ({
    level: await loadLevel(options, read),
    names: [...new Set([...LEVELS, ...(await levelNames("bijection", read))])],
  }),

  generate({ methods, size }, { level }, random, version) {
    const questions = random.shuffled(range(level.quiz.elements.length)).slice(0, QUESTIONS);
    const puzzle = { level, methods, questions, shuffle: random.below(2 ** 30) };
    if (version === 1) return { ...puzzle, lenient: true };
    const others = methods.filter((method) => method !== "matching");
    const isLucky = size === undefined && others.length > 0 && !beatsLuck(setup(puzzle), ODDS);
    return isLucky ? { ...puzzle, methods: others, allowed: methods } : puzzle;
  },

  essence: ({ level: { boards, quiz }, methods, allowed, questions }) => ({
    boards,
    quiz,
    methods: allowed ?? methods,
    questions,
  }),

  practice(options, { names }) {
    if (options.src !== undefined) return { ...options };
    return {
      level: names[(names.indexOf(options.level) + 1) % names.length],
      methods: options.methods,
    };
  },

  start: (puzzle) => begin(setup(puzzle)),
  apply,
  isWrong,
  describe,
  judge,
  hints,
};
