/** All of the matcher that needs the interpreter, or that gives an answer away. */

import { checkProgram, type Target } from "../../../math/bijections/check.ts";
import { type Size, sizeText } from "../../../math/bijections/family.ts";
import { type Check, notInFamily } from "../../../math/bijections/outcome.ts";
import { digest } from "../../../math/hash.ts";
import { type Element, isList, show } from "../../../math/language/values.ts";
import { memo } from "../../../math/memo.ts";
import { InputError } from "../../../text/input-error.ts";
import { list } from "../../../text/words.ts";
import type { Hint, Json, Solution } from "../../activity.ts";
import { apply } from "./apply.ts";
import { agreement, judge, nearestKnown } from "./judge.ts";
import { readAnswer } from "./quiz.ts";
import {
  type Finding,
  MOST_PROGRAMS,
  type Move,
  markedPair,
  type Posing,
  type Prediction,
  type Setup,
  type State,
} from "./state.ts";

/** What the matcher needs to know of an activity's mathematics. */
export interface Knowledge<Puzzle extends Posing> {
  setup(puzzle: Puzzle): Setup<Puzzle>;
  target(puzzle: Puzzle): Target;
  /** Nothing for a member of the second family. For any other value, the reason if it is known. */
  stray(puzzle: Puzzle, value: Element, size: Size): { why?: string } | undefined;
  /** A written hint towards the plainest bijection. */
  idea(puzzle: Puzzle): string;
  /** A solution in the pseudocode. */
  program(puzzle: Puzzle): string;
}

export function matcherSolver<Puzzle extends Posing>(knowledge: Knowledge<Puzzle>) {
  // An attempt is replayed for every hint, and again to mark it.
  const checked = memo<Check>(10 * MOST_PROGRAMS);

  function check(puzzle: Puzzle, source: string): Check {
    return checked(digest(puzzle) + source, () => {
      const shown = knowledge.setup(puzzle).boards.map(({ size }) => size);
      const target = { ...knowledge.target(puzzle), lenient: puzzle.lenient };
      return checkProgram(source, target, shown);
    });
  }

  /** Why a prediction is not in the second family, or "". What cannot be read is left to `apply`. */
  function vet(puzzle: Puzzle, move: Prediction): string {
    const setup = knowledge.setup(puzzle);
    if (puzzle.lenient || move.question >= setup.quiz.elements.length) return "";
    try {
      const answer = readAnswer(setup, move.question, move.answer);
      const { size } = setup.quiz;
      const stray = knowledge.stray(puzzle, answer, size);
      return stray ? `At ${sizeText(size)}, ${show(answer, 60)} is ${notInFamily(stray.why)}.` : "";
    } catch (error) {
      if (error instanceof InputError) return "";
      throw error;
    }
  }

  function examine({ puzzle, move }: { puzzle: Puzzle; move: Move }): Finding {
    if (move.type === "program") return { check: check(puzzle, move.source) };
    return move.type === "predict" ? { objection: vet(puzzle, move) } : {};
  }

  return {
    tasks: { examine },

    apply(state: State<Puzzle>, move: Move): State<Puzzle> {
      const isRefused = move.type === "program" && state.programsChecked >= MOST_PROGRAMS;
      return apply(state, move, isRefused ? {} : examine({ puzzle: state.puzzle, move }));
    },

    hint(state: State<Puzzle>, name: string): Hint<Move> {
      if (name === "idea") return { text: knowledge.idea(state.puzzle) };
      return progress(state, nearestNatural(state), name === "which");
    },

    solve(state: State<Puzzle>): Solution<Move> {
      const { methods } = state.puzzle;
      const moves: Move[] =
        methods.includes("matching") || methods.includes("quiz")
          ? movesByHand(state)
          : [{ type: "program", source: knowledge.program(state.puzzle) }];
      return { status: "found", undo: 0, moves: judge(state).status === "solved" ? [] : moves };
    },
  };
}

function nearestNatural(state: State): number {
  return nearestKnown({ ...state, known: state.known.filter(({ roundabout }) => !roundabout) });
}

/** Mends the matching, or the predictions, towards the nearest known bijection. */
function movesByHand(state: State): Move[] {
  const { tables, imageOf } = state.known[nearestNatural(state)];
  const wanted: Move[] = state.puzzle.methods.includes("matching")
    ? state.boards.flatMap(({ size }, b) =>
        tables[b].flatMap((to, from) =>
          state.matches[b][from] === to ? [] : [{ type: "match" as const, size: size.n, from, to }],
        ),
      )
    : state.answers.map((_, question) => ({
        type: "predict",
        question,
        answer: show(imageOf(question)),
      }));

  // Another known bijection may be met on the way, and that ends the puzzle.
  let reached = state;
  const end = wanted.findIndex((move) => {
    reached = apply(reached, move);
    return judge(reached).status === "solved";
  });
  return wanted.slice(0, end + 1);
}

function progress(state: State, nearest: number, pointing: boolean): Hint<Move> {
  const agreed = agreement(state, state.known[nearest]);
  const tried = state.boards
    .map(({ size, from }, b) => ({
      n: size.n,
      from,
      b,
      right: agreed[b],
      made: state.matches[b].filter((to) => to !== undefined).length,
    }))
    .filter(({ from, made }) => from.length > 1 && made > 0);
  if (tried.length === 0) {
    return { text: "You have matched nothing yet. Begin with the smallest size." };
  }

  const counts = list(tried.map(({ n, right, made }) => `${right.length} of ${made} at n = ${n}`));
  if (!pointing) return { text: `Pairs that fit the nearest known bijection: ${counts}.` };
  return {
    text: tried.every(({ right, made }) => right.length === made)
      ? "All your pairs fit one known bijection."
      : "Pairs with a tick fit the nearest known bijection. Those with a cross do not.",
    focus: tried.flatMap(({ b, right }) =>
      state.matches[b].flatMap((to, from) =>
        to === undefined ? [] : [markedPair(b, from, to, right.includes(from))],
      ),
    ),
  };
}

/** An element as plain JSON, in which a set is the list of its members in order. */
export function plain(element: Element): Json {
  if (typeof element !== "object") return element;
  return (isList(element) ? element : element.set).map(plain);
}
