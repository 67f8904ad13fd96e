import { notInFamily } from "../../../math/bijections/outcome.ts";
import type { Budget } from "../../../math/budget.ts";
import { compare, show } from "../../../math/language/values.ts";
import { leastBy, range, sum } from "../../../math/lists.ts";
import { count } from "../../../text/words.ts";
import type { HintOffer, Verdict } from "../../activity.ts";
import { open, solved } from "../verdicts.ts";
import type { Known, Move, State } from "./state.ts";

const HINTS: readonly HintOffer[] = [
  { name: "idea", label: "An idea", cost: 1, topic: "rule" },
  { name: "how-many", label: "How many are right?", cost: 1 },
  { name: "which", label: "Which are right?", cost: 2 },
];

/** Until a pair has been made there is nothing to count, and nobody should pay to be told so. */
export function hints({ matches }: State): readonly HintOffer[] {
  const begun = matches.some((board) => board.length > 1 && board.some((to) => to !== undefined));
  return begun ? HINTS : HINTS.slice(0, 1);
}

/** For each board, the elements whose partners are those that a known bijection gives them. */
export function agreement({ matches }: State, { tables }: Known): number[][] {
  return matches.map((partners, b) =>
    range(partners.length).filter((i) => partners[i] === tables[b][i]),
  );
}

function answersRight({ answers }: State, known: Known): number {
  return answers.filter(
    (answer, q) => answer !== undefined && compare(answer, known.imageOf(q)) === 0,
  ).length;
}

/** The place of the known bijection that the student's work is most like. */
export function nearestKnown(state: State): number {
  const { known, program, latest } = state;
  const named =
    latest === "program" && program?.check.kind === "pass" ? program.check.known?.id : undefined;
  const scores = known.map((candidate) => {
    const matched = sum(agreement(state, candidate).map(({ length }) => length));
    const predicted = answersRight(state, candidate);
    if (candidate.id === named) return Infinity;
    // The method in use decides, and the other breaks ties.
    return latest === "quiz" ? 1000 * predicted + matched : 1000 * matched + predicted;
  });
  return leastBy(range(known.length), (i) => -scores[i]) ?? 0;
}

/** The known bijection by which a puzzle was solved, unless that was a program of a new kind. */
export function knownSolution(state: State): number | undefined {
  const check = state.latest === "program" ? state.program?.check : undefined;
  return check?.kind === "pass" && !check.known ? undefined : nearestKnown(state);
}

export function judge(state: State, budget?: Budget): Verdict {
  if (state.latest === "program") {
    budget?.spend(state.program?.check.steps);
    return judgeProgram(state);
  }
  return state.latest === "quiz" ? judgeQuiz(state) : judgeMatching(state);
}

/** Only a whole matching, a whole quiz or a program that ran is ever told that it is wrong. */
export function isWrong(before: State, move: Move, after: State): boolean {
  if (judge(after).status === "solved") return false;
  if (move.type === "program") {
    return after.program?.check.kind !== "unreadable" && move.source !== before.program?.source;
  }
  if (move.type === "predict") {
    const [old, given] = [before.answers[move.question], after.answers[move.question]];
    const isRepeat = old !== undefined && given !== undefined && compare(old, given) === 0;
    return !isRepeat && !after.answers.includes(undefined);
  }
  return after.puzzle.methods.includes("matching") && !after.matches.flat().includes(undefined);
}

function judgeMatching(state: State): Verdict {
  const { matches, known, puzzle } = state;
  if (matches.flat().includes(undefined)) return open();
  // Where a matching does not count it is not judged, or it would be a free test of the rule.
  if (!puzzle.methods.includes("matching")) {
    const next = puzzle.methods.includes("quiz")
      ? "Use your rule in the quiz."
      : "State your rule as a program.";
    return open(`A matching alone does not count here. ${next}`);
  }
  const agreed = known.find(({ tables }) =>
    matches.every((partners, b) => partners.every((to, i) => to === tables[b][i])),
  );
  if (agreed) {
    return solved(`At every size, your matching is a known bijection: ${agreed.title}.`);
  }
  const advice = puzzle.methods.includes("program")
    ? "Look again at each pair, or state your own rule as a program."
    : "Does one rule give every pair, at every size?";
  return open(`No rule that we know gives all these pairs. ${advice}`);
}

function judgeQuiz(state: State): Verdict {
  const { answers, known, puzzle } = state;
  if (answers.includes(undefined)) return open();
  const agreed = known.find((candidate) => answersRight(state, candidate) === answers.length);
  if (agreed) return solved(`Your predictions all follow a known bijection: ${agreed.title}.`);
  const advice = puzzle.methods.includes("program")
    ? "Check them, or state your own rule as a program."
    : "Check them.";
  return open(`No bijection that we know gives all these predictions. ${advice}`);
}

const FAILURES = {
  unreadable: "The program has a mistake, so it was not run.",
  stopped: "The program did not finish on one element.",
  indirect: "The program did not build the partner from x: it seemed to list or number a family.",
  collision: "The program is not a bijection: two elements have the same image.",
};

function judgeProgram({ program }: State): Verdict {
  if (!program) return open();
  const { check } = program;
  if (check.kind === "outside") {
    return open(`The program gave ${show(check.output, 60)}, which is ${notInFamily(check.why)}.`);
  }
  if (check.kind !== "pass") return open(FAILURES[check.kind]);
  return solved(
    `Your program is a bijection, checked up to n = ${check.checked} on ${count(check.elements, "element")}.`,
  );
}
