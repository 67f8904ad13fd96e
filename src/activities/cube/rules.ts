import * as v from "valibot";
import { turned } from "../../math/cube/cube.ts";
import { faceReader, type Mode, readFaces } from "../../math/cube/faces.ts";
import { lengthOf, TURNS, type Turn } from "../../math/cube/turns.ts";
import { InputError } from "../../text/input-error.ts";
import { list } from "../../text/words.ts";
import type { HintOffer, Rules, Verdict } from "../activity.ts";
import { open, solved } from "../kit/verdicts.ts";
import { describe, turnCount } from "./describe.ts";
import { generate } from "./generate.ts";
import { type Inputs, load } from "./inputs.ts";
import { DEFAULT_DEPTH, OPTIONS, type Options } from "./options.ts";
import type { Puzzle, State } from "./state.ts";

const HINTS: readonly HintOffer[] = [
  { name: "distance", label: "How far is it?", cost: 1 },
  { name: "move", label: "What is the next turn?", cost: 1 },
];

export function isSolved({ cube, read }: State): boolean {
  return readFaces(cube, read).every(Boolean);
}

function judge(state: State): Verdict {
  if (!isSolved(state)) return open();
  const { cube, read, turns, metric, depth, mode } = state;
  const length = lengthOf(turns, metric);
  const words = readFaces(cube, read).map((reading) => reading?.word ?? "");
  const spelt = mode === "classic" ? "" : `: ${list(words)}`;
  const best = length === depth ? " No solution is shorter." : ` It can be done in ${depth}.`;
  const why = `Solved in ${turnCount(length, metric)}${spelt}.${depth === undefined ? "" : best}`;
  return solved(why);
}

const TASKS: Readonly<Record<Mode, string>> = {
  classic: "Turn the cube until each face is all alike.",
  words: "Turn the cube until each face spells a word.",
  strict: "Spell a word on each face, with its letters the same way up.",
};

export const rules: Rules<Options, Inputs, Puzzle, State, Turn> = {
  name: "cube",
  title: "The word cube",
  summary: "Turn a 2×2×2 cube until each face has one colour, or spells a word.",
  version: 1,
  task: (state) => TASKS[state.mode],
  options: OPTIONS,
  move: v.picklist(TURNS),
  examples: {
    "one-turn": { depth: 1 },
    classic: { depth: 7 },
    furthest: { depth: 11 },
    words: { mode: "words" },
    strict: { mode: "strict" },
    french: { language: "fr" },
    spanish: { language: "es" },
    "own-words": { words: "ring node edge tree path cube", depth: 4, metric: "qtm" },
  },

  load,
  generate,
  isSlow: ({ depth = DEFAULT_DEPTH }) => depth > DEFAULT_DEPTH,
  essence: ({ mode, words, others, scrambled }) => ({ mode, words, others, scrambled }),
  practice: ({ src, scramble, ...options }) => options,

  start(puzzle) {
    const state = { ...puzzle, read: faceReader(puzzle), turns: [], cube: puzzle.scrambled };
    if (isSolved(state)) throw new InputError("This scramble leaves the cube solved.");
    return state;
  },

  apply: (state, turn) => ({
    ...state,
    turns: [...state.turns, turn],
    cube: turned(state.cube, [turn]),
  }),

  describe,
  judge,
  hints: () => HINTS,
};
