/** `counting` is `question` with one kind of part, and with what its earlier versions promised. */
import { possibleAnswers } from "../../math/counting/answer.ts";
import { LIBRARY } from "../../math/language/library.ts";
import { InputError } from "../../text/input-error.ts";
import type { OptionTable } from "../options.ts";
import type { Dialect } from "../question/dialect.ts";
import type { Puzzle } from "../question/pose.ts";
import { type QuestionRules, rulesFor } from "../question/rules.ts";
import type { Options } from "../question/source.ts";
import { isRight, type Move, type State } from "../question/state.ts";
import { count } from "./count.ts";

const LEVELS = [
  "shelf",
  "passwords",
  "round-table",
  "committee",
  "anagrams",
  "grid-walk",
  "sweets",
  "minimums",
  "labelled-graphs",
  "even-degrees",
  "multiples",
  "onto",
  "derangements",
  "capped-boxes",
];

export const dialect: Dialect = {
  name: "counting",
  kinds: { answer: count },
  library: LIBRARY,
  usual: { level: "committee" },
};

const COMPARISON = { name: "compare", label: "Too many or too few?", cost: 1 };

const shared = rulesFor(dialect);
const { given: _onlyForFormulas, ...options } = shared.options;

export const answersOf = ({ parts }: Puzzle) => parts.map(({ secret }) => String(secret?.key));

/** Version 1 never asked which reading was meant, so its attempts get the benefit of the doubt. */
function applyLeniently(state: State, move: Move): State {
  if (isRight(state, move.part)) return state;
  try {
    const values = possibleAnswers(move.answer).map(({ value }) => value);
    const answer = values.find((value) => value === answersOf(state)[move.part]) ?? values[0];
    return shared.apply(state, { ...move, answer });
  } catch (error) {
    if (error instanceof InputError) return state;
    throw error;
  }
}

export const rules: QuestionRules = {
  ...shared,
  title: "How many?",
  summary: "Answer a counting question with a number or a formula.",
  version: 2,
  options: options as OptionTable<Options>,
  examples: Object.fromEntries(LEVELS.map((level) => [level, { level }])),

  generate: (given, source, random, version) => ({
    ...shared.generate(given, source, random, version),
    ...(version === 1 && { lenient: true }),
  }),
  essence: (puzzle) => (puzzle.sealed ? puzzle.essence : answersOf(puzzle)),
  topic: (puzzle) => (puzzle.sealed ? puzzle.essence : answersOf(puzzle).join()),
  apply: (state, move) => ("lenient" in state ? applyLeniently : shared.apply)(state, move),
  hints: (state) => [
    ...shared.hints(state),
    ...(state.replies.some((reply) => reply?.status === "wrong") ? [COMPARISON] : []),
  ],
};
