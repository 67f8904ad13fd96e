/** Moves and bounds in words. */
import { BLANK, conflicts } from "../../math/graphs/colouring/colouring.ts";
import { faults } from "../../math/graphs/drawing.ts";
import { count, list } from "../../text/words.ts";
import type { Bound, Move, Puzzle, State, Theorem } from "./state.ts";

const THEOREM_NAMES: Record<Theorem, string> = {
  vizing: "Vizing’s theorem",
  degree: "the greedy bound",
  brooks: "Brooks’ theorem",
  "four-colour": "the four colour theorem",
};

/** Δ is always the largest degree of the graph itself. That of its line graph is D. */
export function degreeSymbol({ mode }: Puzzle, method: Theorem): string {
  return mode === "edge" && method !== "vizing" ? "D" : "Δ";
}

export function theoremUsed(puzzle: Puzzle, { method, degree }: Move & { type: "claim" }): string {
  const name = THEOREM_NAMES[method];
  return degree === undefined ? name : `${name} with ${degreeSymbol(puzzle, method)} = ${degree}`;
}

/** The chromatic number, or for edges the chromatic index. */
export function chi({ mode }: Puzzle): string {
  return mode === "edge" ? "χ′" : "χ";
}

export function names({ graph }: Puzzle, vertices: readonly number[]): string {
  return list(vertices.map((v) => graph.labels[v]));
}

/** Completes "… by". */
export function grounds(
  puzzle: Puzzle,
  { method, value, vertices = [], cases = 0 }: Bound,
): string {
  switch (method) {
    case undefined:
      return value === 1 ? "needing a colour" : "using a colour for each";
    case "colouring":
      return "your colouring";
    case "clique":
      return `the clique ${names(puzzle, vertices)}`;
    case "odd-cycle":
      return `the odd cycle ${vertices.map((v) => puzzle.graph.labels[v]).join("–")}`;
    case "cases":
      return `closing ${count(cases, "case")}`;
    default:
      return THEOREM_NAMES[method];
  }
}

/** The move as something that happened, without a full stop. */
function event(state: State, move: Move): string {
  const noun = state.mode === "edge" ? "edge" : "vertex";
  const subject = "vertex" in move ? `${noun} ${state.graph.labels[move.vertex]}` : "";
  switch (move.type) {
    case "colour":
      return `The ${subject} was given colour ${move.colour + 1}`;
    case "uncolour":
      return `The ${subject} lost its colour`;
    case "first-fit":
      return `The ${subject} was taken next`;
    case "clear":
      return "The colours were cleared";
    case "move":
      return `The ${subject} was moved`;
    case "arrange":
      return "The vertices were rearranged";
    case "claim":
      return `The proof used ${theoremUsed(state, move)}`;
    case "mark":
      return `The ${move.method === "clique" ? "clique" : "odd cycle"} offered was ${names(state, move.vertices)}`;
    case "assume":
      return `It was assumed that ${count(move.colours, "colour")} will do`;
    case "branch":
      return `The proof branched on the ${subject}`;
    case "close":
      return `The ${subject} had no colour left, which closed the case`;
  }
}

export function describe(before: State, move: Move, after: State): string {
  const sentences = [event(before, move), consequence(move, after)];
  if (after.lower !== before.lower)
    sentences.push(`That gave ${chi(after)} ≥ ${after.lower.value}`);
  if (after.upper !== before.upper)
    sentences.push(`That gave ${chi(after)} ≤ ${after.upper.value}`);
  return `${sentences.filter(Boolean).join(". ")}.`;
}

function consequence(move: Move, after: State): string | undefined {
  const { graph, colouring } = after;
  switch (move.type) {
    case "colour": {
      const clashes = conflicts(graph, colouring).filter((edge) => edge.includes(move.vertex));
      const others = clashes.flat().filter((v) => v !== move.vertex);
      return others.length > 0 ? `It clashed with ${names(after, others)}` : undefined;
    }
    case "first-fit":
      return `The first colour that fitted was ${colouring[move.vertex] + 1}`;
    case "move":
    case "arrange":
      if (!after.offered.includes("four-colour")) return undefined;
      return `That left ${count([...faults(graph, after.positions)].length, "crossing")}`;
    case "branch":
    case "close":
      return describeCase(after);
    default:
      return undefined;
  }
}

function describeCase(state: State): string | undefined {
  const { analysis, graph } = state;
  const step = analysis?.path.at(-1);
  if (!analysis || !step || !analysis.colouring.includes(BLANK)) return undefined;
  const { vertex, cases, current } = step;
  const choice = `${graph.labels[vertex]} took colour ${cases[current] + 1}`;
  const which = cases.length === 1 ? "the only case" : `case ${current + 1} of ${cases.length}`;
  const forced =
    analysis.forced.length > 0 ? `, which forced ${names(state, analysis.forced)}` : "";
  return `In ${which}, ${choice}${forced}`;
}
