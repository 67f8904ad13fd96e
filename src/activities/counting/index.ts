import * as v from "valibot";
import { possibleAnswers, readAnswer, readable } from "../../math/counting/answer.ts";
import { chooseValues, type Posed, pose, type SmallCase } from "../../math/counting/question.ts";
import { range } from "../../math/lists.ts";
import { InputError } from "../../text/input-error.ts";
import { type Activity, RefusedMove } from "../activity.ts";
import { open, solved } from "../kit/verdicts.ts";
import { optionsForFile } from "../level-files.ts";
import { type Inputs, load, OPTIONS, type Options } from "./source.ts";

export interface Puzzle extends Posed {
  readonly small?: SmallCase;
  /** Version 1 never asked which reading was meant, so its attempts get the benefit of the doubt. */
  readonly lenient?: boolean;
}

export interface Reply {
  readonly typed: string;
  readonly value: string;
}

export interface State extends Puzzle {
  readonly replies: readonly (Reply | undefined)[];
}

const moveSchema = v.object({
  type: v.literal("answer"),
  part: v.pipe(v.number(), v.integer(), v.minValue(0)),
  answer: v.pipe(v.string(), v.maxLength(10_000)),
});

export type Move = v.InferOutput<typeof moveSchema>;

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

export const isRight = ({ parts, replies }: State, part: number) =>
  replies[part]?.value === parts[part].answer;

const unanswered = (state: State) =>
  range(state.parts.length).filter((part) => !isRight(state, part));

export const letterOf = (part: number) => `(${"abcdefghij"[part]})`;

/** What there is to say about the latest reply to a part. */
export function feedback(state: State, part: number): string {
  const value = state.replies[part]?.value;
  const { explanation, mistakes } = state.parts[part];
  if (value === undefined) return "";
  if (isRight(state, part)) return `Yes, ${readable(value)}. ${explanation}`;
  const foreseen = mistakes.find(({ answer }) => answer === value)?.feedback;
  const general = /[-/]/.test(value)
    ? "A count is a whole number, and is never negative."
    : "Try your method on a smaller case.";
  return `Not ${readable(value)}. ${foreseen ?? general}`;
}

function valueOfReply(typed: string, { lenient, parts }: State, part: number): string {
  if (!lenient) return readAnswer(typed).value;
  const values = possibleAnswers(typed).map(({ value }) => value);
  return values.find((value) => value === parts[part].answer) ?? values[0];
}

export const counting: Activity<Options, Inputs, Puzzle, State, Move> = {
  name: "counting",
  title: "How many?",
  summary: "Answer a counting question with a number or a formula.",
  version: 2,
  options: OPTIONS,
  move: moveSchema,
  examples: Object.fromEntries(LEVELS.map((level) => [level, { level }])),

  load,
  optionsForFile,
  generate: (_options, { question, small }, random, version) => ({
    ...pose(question, chooseValues(question.parameters, random)),
    ...(small && { small }),
    ...(version === 1 && { lenient: true }),
  }),
  essence: ({ parts }) => parts.map(({ answer }) => answer),
  topic: ({ parts }) => parts.map(({ answer }) => answer).join(),
  practice: (options) => ({ ...options }),
  start: (puzzle) => ({ ...puzzle, replies: puzzle.parts.map(() => undefined) }),

  apply(state, { part, answer: typed }) {
    if (part >= state.parts.length) throw new RefusedMove("There is no such part.");
    try {
      if (isRight(state, part)) throw new InputError("That part is already right.");
      const value = valueOfReply(typed, state, part);
      return { ...state, replies: state.replies.with(part, { typed, value }) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (state.lenient) return state;
      throw new RefusedMove(error.message);
    }
  },

  isWrong: (before, { part }, after) =>
    !isRight(after, part) && after.replies[part]?.value !== before.replies[part]?.value,

  describe(_before, { part }, after) {
    const name = after.parts.length > 1 ? `Part ${letterOf(part)}` : "The answer";
    return `${name} was ${isRight(after, part) ? "right" : "not right"}.`;
  },

  judge(state) {
    const { length } = state.parts;
    const right = length - unanswered(state).length;
    if (right < length) return open("", right / length);
    return solved(length > 1 ? "Every part is right." : "That is right.");
  },

  hints: (state) => [
    { name: "idea", label: "An idea", cost: 1, topic: `part ${unanswered(state)[0]}` },
    { name: "compare", label: "Too many or too few?", cost: 1 },
  ],

  hint(state, name) {
    const open = unanswered(state);
    const part =
      (name === "compare" ? open.find((i) => state.replies[i]) : undefined) ?? open[0] ?? 0;
    const { hint, answer } = state.parts[part];
    const opening = state.parts.length > 1 ? `${letterOf(part)} ` : "";
    if (name === "idea") {
      return {
        text:
          opening +
          (hint || "List a smaller case by hand, and look for the choices that you make."),
      };
    }
    const [top, bottom = "1"] = state.replies[part]?.value.split("/") ?? [];
    if (top === undefined) {
      return { text: `${opening}The answer’s length in digits is ${answer.length}.` };
    }
    const over = BigInt(top) > BigInt(answer) * BigInt(bottom);
    return {
      text:
        opening +
        (over
          ? "Too many. Is something counted twice, or not allowed?"
          : "Too few. What have you left out?"),
    };
  },

  solve: (state) => ({
    status: "found",
    undo: 0,
    moves: unanswered(state).map((part) => ({
      type: "answer",
      part,
      answer: state.parts[part].answer,
    })),
  }),

  gist: ({ question, parts }) => question || parts[0].ask,

  prose: ({ question, parts }) => [
    question,
    ...parts.flatMap(({ ask, hint, explanation }) => [ask, hint, explanation]),
    ...parts.flatMap(({ mistakes }) => mistakes.map(({ feedback }) => feedback)),
  ],

  report: ({ question, parts }) => ({
    question,
    parts: parts.map(({ ask, answer, explanation }) => ({ ask, answer, explanation })),
  }),
};
