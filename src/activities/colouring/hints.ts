import type { Budget } from "../../math/budget.ts";
import { type ChromaticBounds, chromaticBounds } from "../../math/graphs/colouring/chromatic.ts";
import { BLANK, coloursUsed, conflicts } from "../../math/graphs/colouring/colouring.ts";
import { count } from "../../text/words.ts";
import type { Hint } from "../activity.ts";
import { completion, outOfTime, plan } from "./plan.ts";
import type { Move, State } from "./state.ts";
import { names, theoremUsed } from "./words.ts";

export function hint(state: State, name: string, budget: Budget): Hint<Move> {
  if (name === "move") return nextMove(state, budget);
  const bounds = chromaticBounds(state.graph, budget);
  if (bounds.lower < bounds.upper) return { text: outOfTime(state, bounds) };
  return name === "track" ? onTrack(state, bounds.upper, budget) : whichBound(state, bounds);
}

function nextMove(state: State, budget: Budget): Hint<Move> {
  const solution = plan(state, budget);
  if (solution.status !== "found") return { text: solution.why };
  const [move] = solution.moves;
  if (!move) return { text: "There is nothing left to prove." };
  const focus = "vertex" in move ? [move.vertex] : move.type === "mark" ? move.vertices : undefined;
  return {
    text: `${instruction(state, move)}${move.type === "move" ? " to the marked spot" : ""}.`,
    focus,
    move,
  };
}

/** The move as an instruction, without a full stop. */
function instruction(state: State, move: Move): string {
  const name = "vertex" in move ? state.graph.labels[move.vertex] : "";
  switch (move.type) {
    case "colour":
      return `Give ${name} colour ${move.colour + 1}`;
    case "uncolour":
      return `Take the colour from ${name}`;
    case "first-fit":
      return `Take ${name} next`;
    case "clear":
      return "Clear the colours";
    case "move":
      return `Move ${name}`;
    case "arrange":
      return "Rearrange the vertices";
    case "claim":
      return `Apply ${theoremUsed(state, move)}`;
    case "mark":
      return `Mark ${names(state, move.vertices)} as ${move.method === "clique" ? "a clique" : "an odd cycle"}`;
    case "assume":
      return `Assume that ${count(move.colours, "colour")} will do`;
    case "branch":
      return `Branch on ${name}`;
    case "close":
      return `Close this case: ${name} has no colour left`;
  }
}

function onTrack(state: State, k: number, budget: Budget): Hint<Move> {
  const { analysis, graph, colouring, upper } = state;
  if (analysis && analysis.k >= k) {
    return { text: `No. ${count(analysis.k, "colour")} will do, so some case will never close.` };
  }
  if (analysis) {
    return { text: `Yes. It cannot be done with ${analysis.k}, so every case will close.` };
  }
  if (upper.value === k) {
    return { text: "Your upper bound is exact. Now show that fewer will not do." };
  }
  const [clash] = conflicts(graph, colouring);
  if (clash) return { text: `No. ${names(state, clash)} have the same colour.`, focus: clash };
  if (coloursUsed(colouring).length === 0) return { text: `Aim for ${count(k, "colour")}.` };
  if (!colouring.includes(BLANK)) {
    return { text: "This colouring is proper, but fewer colours will do." };
  }

  const finished = completion(state, k, budget);
  if (finished === "unknown") {
    return {
      text: `The graph can be coloured with ${k}. Time ran out on whether this start leads there.`,
    };
  }
  if (finished !== "none") {
    return { text: `Yes. This partial colouring can be finished with ${k}.` };
  }
  return {
    text: `This partial colouring cannot be finished with ${k}, though the graph can be coloured with ${k}.`,
  };
}

function whichBound(state: State, { upper: k, clique }: ChromaticBounds): Hint<Move> {
  const { lower, upper, methods } = state;
  const above = upper.value > k ? "The upper bound can come down." : "The upper bound is exact.";
  if (lower.value === k) return { text: `${above} The lower bound is exact.` };
  if (methods.includes("clique") && clique.length === k) {
    return {
      text: `${above} The lower can rise: look for a clique with ${names(state, [clique[0]])} in it.`,
      focus: [clique[0]],
    };
  }
  const way =
    methods.includes("odd-cycle") && k === 3
      ? "look for an odd cycle"
      : "it will take a proof by cases";
  return { text: `${above} The lower can rise: ${way}.` };
}
