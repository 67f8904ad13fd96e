import { MOST_SHOWN } from "../../../math/bijections/family.ts";
import { show } from "../../../math/language/values.ts";
import { InputError } from "../../../text/input-error.ts";
import { numeral } from "../../../text/words.ts";
import { RefusedMove } from "../../activity.ts";
import { OptionError } from "../../options.ts";
import { refuseUnless } from "../moves.ts";
import { readAnswer } from "./quiz.ts";
import {
  type Finding,
  MOST_PROGRAMS,
  type Move,
  methodOf,
  type Posing,
  type Setup,
  type State,
} from "./state.ts";

type MoveOf<Type> = Extract<Move, { type: Type }>;

export function begin<Puzzle extends Posing>(setup: Setup<Puzzle>): State<Puzzle> {
  const { boards, quiz, puzzle } = setup;
  const most = Math.max(...boards.map(({ from }) => from.length));
  if (most > MOST_SHOWN) {
    throw new OptionError(
      "size",
      `this gives ${numeral(most)} elements of one size, and at most ${MOST_SHOWN} can be matched.`,
    );
  }
  if (most < 2) throw new OptionError("size", "no size on show has two elements to match.");
  if (quiz.elements.length === 0 && puzzle.methods.includes("quiz")) {
    throw new InputError(`There is no element at n = ${quiz.size.n} for the quiz to ask about.`);
  }
  return {
    ...setup,
    // A lone element has only one possible partner.
    matches: boards.map(({ from }) => from.map(() => (from.length === 1 ? 0 : undefined))),
    answers: quiz.elements.map(() => undefined),
    programsChecked: 0,
  };
}

export function apply<Puzzle extends Posing>(
  state: State<Puzzle>,
  move: Move,
  finding: Finding = {},
): State<Puzzle> {
  const latest = methodOf(move);
  // Matching is always there to think with, even where it does not count.
  if (latest !== "matching" && !state.puzzle.methods.includes(latest)) {
    throw new RefusedMove(`This exercise does not accept a ${latest}.`);
  }
  if (move.type === "program") return { ...state, latest, ...afterProgram(state, move, finding) };
  if (move.type === "predict")
    return { ...state, latest, answers: afterAnswer(state, move, finding) };
  return { ...state, latest, matches: afterMatch(state, move) };
}

function boardAt({ boards }: Setup, n: number): number {
  return boards.findIndex(({ size }) => size.n === n);
}

function afterMatch(state: State, move: MoveOf<"match" | "unmatch">): State["matches"] {
  const board = boardAt(state, move.size);
  if (board < 0) throw new RefusedMove(`The size n = ${move.size} is not on show.`);
  const partners = state.matches[board];
  const to = move.type === "match" ? move.to : undefined;
  if (Math.max(move.from, to ?? 0) >= partners.length) {
    throw new RefusedMove("There is no such element.");
  }
  if (partners.length === 1) {
    throw new RefusedMove("Each family has only one element here, so those two must match.");
  }
  if (partners[move.from] === to) {
    throw new RefusedMove(
      to === undefined ? "That element has no partner." : "Those two are already matched.",
    );
  }
  const freed = partners.map((partner) => (partner === to ? undefined : partner));
  return state.matches.with(board, freed.with(move.from, to));
}

/** A value outside the family is nobody's partner, so to refuse it says nothing of the rule. */
function afterAnswer(
  state: State,
  move: MoveOf<"predict">,
  { objection }: Finding,
): State["answers"] {
  const { question, answer } = move;
  if (question >= state.answers.length) throw new RefusedMove("There is no such question.");
  if (objection) throw new RefusedMove(objection);
  try {
    return state.answers.with(question, readAnswer(state, question, answer));
  } catch (error) {
    throw error instanceof InputError ? new RefusedMove(error.message) : error;
  }
}

function afterProgram(state: State, { source }: MoveOf<"program">, { check }: Finding) {
  if (state.programsChecked >= MOST_PROGRAMS) {
    throw new RefusedMove(
      `An attempt holds at most ${MOST_PROGRAMS} programs. Copy yours, and start again.`,
    );
  }
  refuseUnless(check, "That program has not been run yet.");
  const matches = check.kind === "pass" ? check.tables : state.matches;
  return { program: { source, check }, matches, programsChecked: state.programsChecked + 1 };
}

export function describe(_before: State, move: Move, after: State): string {
  if (move.type === "program") return "The program was checked.";
  if (move.type === "predict") {
    const [asked, answer = ""] = [after.quiz.elements[move.question], after.answers[move.question]];
    return `The partner of ${show(asked, 60)} was given as ${show(answer, 60)}.`;
  }
  const { from, to } = after.boards[boardAt(after, move.size)];
  const element = show(from[move.from], 60);
  return move.type === "match"
    ? `${element} was matched with ${show(to[move.to], 60)}.`
    : `${element} was parted from its partner.`;
}
