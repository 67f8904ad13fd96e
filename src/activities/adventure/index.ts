import { type Edit, edited } from "../../math/adventure/edits.ts";
import type { Budget } from "../../math/budget.ts";
import { verbatim } from "../../text/verbatim.ts";
import { list } from "../../text/words.ts";
import type { Activity, Hint } from "../activity.ts";
import { apply } from "./apply.ts";
import { instruction, partOf } from "./describe.ts";
import { judge } from "./judge.ts";
import { planDesign, planRepair } from "./plan-edit.ts";
import { planPlay, planShortest, planTrap } from "./plan-walk.ts";
import { report } from "./report.ts";
import { type Options, rules } from "./rules.ts";
import type { Inputs } from "./source.ts";
import { isEdit, type Mode, type Move, type Puzzle, type State } from "./state.ts";
import { survey } from "./survey.ts";

const PLANS: Record<Mode, (state: State, budget: Budget) => Move[] | undefined> = {
  play: planPlay,
  shortest: planShortest,
  trap: planTrap,
  repair: planRepair,
  design: planDesign,
};

const NOT_FOUND = "The search found no solution within its limits.";

function plan(state: State, budget: Budget): Move[] | undefined {
  return judge(state).status === "solved" ? [] : PLANS[state.mode](state, budget);
}

/** Points at where the next edit goes, or at where the walk must fetch or lose something. */
function whereToLook(state: State, moves: readonly Move[]): Hint<Move> {
  const [first] = moves;
  if (first.type === "restart") {
    return { text: "No solution goes on from here. Go back to the start." };
  }
  if (first.type === "rewrite") return { text: "These edits lead nowhere. Take them back." };
  const focus = isEdit(first) ? endsOfEdit(state, first) : landmarks(state, moves);
  const names = verbatim(list(focus.map((node) => state.game.nodes[node].name)));
  return { text: isEdit(first) ? `Look at ${names}.` : `One solution passes ${names}.`, focus };
}

function endsOfEdit({ game }: State, edit: Edit): number[] {
  const part = partOf(edit);
  if (!part || part.part === "node") return [];
  const { from, to } = (edit.type === "remove" ? game : edited(game, edit))[`${part.part}s`][
    part.index
  ];
  return [...new Set([from, to])];
}

function landmarks(state: State, moves: readonly Move[]): number[] {
  const { route } = moves.reduce(apply, state);
  const acting = route
    .slice(state.route.length)
    .map(({ location }) => location)
    .filter((node) => state.game.links.some(({ from }) => from === node));
  return acting.length > 0 ? [...new Set(acting)] : route.slice(-1).map(({ location }) => location);
}

export const adventure: Activity<Options, Inputs, Puzzle, State, Move> = {
  ...rules,
  report,

  solve(state, budget) {
    if (state.mode === "play" && survey(state.original).winnable === false) {
      return { status: "impossible", why: "No play wins this game." };
    }
    const moves = plan(state, budget);
    return moves ? { status: "found", undo: 0, moves } : { status: "unknown", why: NOT_FOUND };
  },

  hint(state, name, budget) {
    const solution = adventure.solve(state, budget);
    if (solution.status !== "found") return { text: solution.why };
    const [move] = solution.moves;
    if (!move) return { text: "There is nothing left to do." };
    if (name === "where") return whereToLook(state, solution.moves);
    return { text: verbatim(instruction(state, move, apply(state, move))), move };
  },
};
