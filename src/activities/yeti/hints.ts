import { convergenceReason } from "../../math/series/argument.ts";
import type { Hint } from "../activity.ts";
import { behaviour, cardNames, fieldName } from "./describe.ts";
import { judge } from "./judge.ts";
import { sensibleMove } from "./playout.ts";
import { type Move, type MoveOf, type State, seriesOn } from "./state.ts";

function reasonFor(state: State, card: number): string {
  return convergenceReason(seriesOn(state, card));
}

function pairHint(state: State, move: MoveOf<"lay">, isFull: boolean): Hint<Move> {
  const { smaller, larger, field } = move;
  const [a, b] = [smaller, larger].map((card) => cardNames(state, [card]));
  if (!isFull) {
    const text = `Find terms that are never below those of ${a}. It ${behaviour(state, smaller)}, since ${reasonFor(state, smaller)}.`;
    return { text, focus: [smaller] };
  }
  const where = field === undefined ? "" : ` on ${fieldName(state, field)}`;
  return { text: `Lay ${a} ≤ ${b}${where}.`, focus: [smaller, larger], move };
}

function advice(state: State, move: Exclude<Move, MoveOf<"lay">>): string {
  switch (move.type) {
    case "yeti":
      return "Spread the Yetis over the colours, so that every avalanche and every pair can help.";
    case "avalanche":
      if (move.field === undefined) return "No Yeti is on a field of this colour, so discard it.";
      return `It would bury the Yeti on ${fieldName(state, move.field)}.`;
    case "sort":
      return `Look at ${cardNames(state, [move.card])}: ${reasonFor(state, move.card)}.`;
    case "reinforce":
      return "No proved pair fits the mat, so call the reinforcement.";
    default:
      return "There is no pair to lay now, so draw.";
  }
}

/** Hints never look at the pile. */
export function hint(state: State, name: string): Hint<Move> {
  const move = judge(state).status === "open" && sensibleMove(state);
  if (!move) return { text: "No proved pair can be laid from these cards as they stand." };
  if (move.type === "lay") return pairHint(state, move, name === "move");
  const focus = move.type === "sort" ? [move.card] : [];
  return { text: advice(state, move), focus, ...(name === "move" && { move }) };
}
