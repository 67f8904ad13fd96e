/** Posing, playing and judging, for any kinds of part. */
import { sum } from "../../math/lists.ts";
import { InputError } from "../../text/input-error.ts";
import { list } from "../../text/words.ts";
import { RefusedMove, type Rules, type Verdict } from "../activity.ts";
import { refuseUnless } from "../kit/moves.ts";
import { open, solved } from "../kit/verdicts.ts";
import type { Dialect } from "./dialect.ts";
import { type Puzzle, pose, type Source, sceneFor } from "./pose.ts";
import { fieldsOf } from "./schema.ts";
import { load, OPTIONS, type Options } from "./source.ts";
import {
  isRight,
  letterOf,
  type Move,
  moveSchema,
  replyTo,
  type State,
  unsettled,
} from "./state.ts";

export type QuestionRules = Rules<Options, Source, Puzzle, State, Move>;

const OUTCOMES = { right: "right", wrong: "not right", near: "not accepted yet", kept: "saved" };

function judge(state: State): Verdict {
  const { parts, replies, sealed } = state;
  const marks = parts.map((part) => part.marks);
  const score = sum(marks.filter((_, part) => isRight(state, part))) / sum(marks);
  if (unsettled(state).length > 0) return open("", score);
  const waiting = replies.flatMap((reply, part) =>
    reply?.status === "kept" ? letterOf(part) : [],
  );
  if (waiting.length === 0) {
    const verdict = solved(parts.length > 1 ? "Every part is right." : "That is right.");
    return sealed ? { ...verdict, isProvisional: true } : verdict;
  }
  const what = waiting.length === parts.length ? "your work" : list(waiting);
  const why = `Save a hand-in, and your lecturer will mark ${what}. Until then you may change it.`;
  return { status: "unknown", score, why };
}

/** All but what each activity says of itself. */
export function rulesFor(
  dialect: Dialect,
): Omit<QuestionRules, "title" | "summary" | "examples" | "version"> {
  const kinds = Object.fromEntries(
    Object.entries(dialect.kinds).map(([name, kind]) => [name, Object.keys(fieldsOf(kind))]),
  );
  return {
    name: dialect.name,
    options: { ...OPTIONS, parts: { ...OPTIONS.parts, kinds } },
    move: moveSchema,
    load: (options, read) => load(dialect, options, read),
    generate: (_options, source, random) =>
      pose(dialect, source, sceneFor(dialect, source, random)),
    essence: ({ essence }) => essence,
    topic: ({ essence }) => essence,
    practice: (options) => ({ ...options }),
    start: (puzzle) => ({ ...puzzle, replies: puzzle.parts.map(() => undefined) }),

    apply(state, { part, answer }) {
      const posed = state.parts[part];
      refuseUnless(posed, "There is no such part.");
      // A student who was told nothing may well have changed a right answer.
      refuseUnless(state.sealed || !isRight(state, part), "That part is already right.");
      try {
        const reply = replyTo(dialect.kinds[posed.kind], posed, answer);
        return { ...state, replies: state.replies.with(part, reply) };
      } catch (error) {
        throw error instanceof InputError ? new RefusedMove(error.message) : error;
      }
    },

    isWrong: (before, { part }, { sealed, replies }) =>
      !sealed &&
      replies[part]?.status === "wrong" &&
      replies[part].text !== before.replies[part]?.text,

    describe(_before, { part }, { parts, replies }) {
      const name = parts.length > 1 ? `Part ${letterOf(part)}` : "The answer";
      return `${name} was ${OUTCOMES[replies[part]?.status ?? "wrong"]}.`;
    },

    judge,

    hints: (state) => [
      { name: "idea", label: "An idea", cost: 1, topic: `part ${unsettled(state)[0]}` },
    ],
  };
}

/** As a page plays them. It gives no verdict on a sealed question, even if it was handed the answers. */
export function forStudents(rules: QuestionRules): QuestionRules {
  const blind = (puzzle: Puzzle) => ({
    ...puzzle,
    parts: puzzle.parts.map(({ secret: _, ...part }) => part),
  });
  return { ...rules, start: (puzzle) => rules.start(puzzle.sealed ? blind(puzzle) : puzzle) };
}
