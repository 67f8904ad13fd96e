import type { Budget } from "../../math/budget.ts";
import type { ColouredGraph } from "../../math/flood/regions.ts";
import { type Flooding, fewestMoves } from "../../math/flood/solver/solve.ts";
import { count } from "../../text/words.ts";
import type { Hint } from "../activity.ts";
import { colourName, type Move, regionNumber, type State } from "./state.ts";

/** Someone is waiting, so a search stops after about this many steps with the best that it has. */
const PATIENCE = 30_000_000;

export function promptSearch(graph: ColouredGraph, budget: Budget): Flooding {
  let spent = 0;
  const patient: Budget = {
    spend(steps = 1) {
      spent += steps;
      return budget.spend(steps) && spent < PATIENCE;
    },
    report: budget.report,
  };
  const onBetter = ({ moves, lower }: Flooding) =>
    budget.report(`Found a way in ${count(moves.length, "move")}. At least ${lower} are needed.`);
  return fewestMoves(graph, patient, { onBetter });
}

function outlook(state: State, { moves, lower, proved }: Flooding): string {
  const played = state.moves.length;
  const aim = state.limit ?? state.level.par;
  const rest = proved
    ? `From here the fewest is ${count(moves.length, "move")}.`
    : `From here the best found is ${count(moves.length, "move")}, and at least ${lower} are needed.`;
  if (aim === undefined) return rest;
  if (played + moves.length <= aim) return `Yes. ${rest}`;
  if (played + lower <= aim) return `That is unknown. ${rest}`;
  return `${rest} That is too many to finish in ${aim}${played > 0 ? ", so undo a move" : ""}.`;
}

export function hint(state: State, name: string, budget: Budget): Hint<Move> {
  const best = promptSearch(state.cells, budget);
  const [move] = best.moves;
  const isDoomed = state.moves.length + best.lower > (state.limit ?? Infinity);
  if (name === "track" || isDoomed || !move) return { text: outlook(state, best) };
  const [vertex, colour] = move;
  const region = `region ${regionNumber(state, state.regions.regionOf[vertex])}`;
  const way = best.proved ? "A shortest way on" : "The best way found";
  if (name === "where") return { text: `${way} starts at ${region}.`, focus: [vertex] };
  return { text: `Turn ${region} ${colourName(colour)}.`, focus: [vertex], move };
}
