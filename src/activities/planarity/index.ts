import { gridDrawing } from "../../math/graphs/planarity/grid-drawing.ts";
import { embed } from "../../math/graphs/planarity/is-planar.ts";
import { kuratowskiMinor } from "../../math/graphs/planarity/kuratowski.ts";
import type { Activity } from "../activity.ts";
import { separateGraphs } from "../kit/graphs/common.ts";
import type { GraphInputs } from "../kit/graphs/source.ts";
import { verbatimHint } from "../kit/graphs/verbatim.ts";
import { hint } from "./hints.ts";
import { judge } from "./judge.ts";
import { plan } from "./plan.ts";
import { type Options, rules } from "./rules.ts";
import type { Move, Puzzle, State } from "./state.ts";

export const planarity: Activity<Options, GraphInputs, Puzzle, State, Move> = {
  ...rules,
  hint: (state, name, budget) => verbatimHint(hint(state, name, budget)),

  solve(state, budget) {
    const moves = judge(state).status === "solved" ? [] : plan(state, budget);
    if (!moves) return { status: "unknown", why: "The search for a minor ran out of time." };
    return { status: "found", undo: 0, moves };
  },

  report({ graph }, budget) {
    const given = { vertices: graph.labels, edges: graph.edges };
    const embedding = embed(graph);
    if (embedding) return { ...given, planar: true, proved: true, drawing: gridDrawing(embedding) };
    const minor = kuratowskiMinor(graph, budget);
    return { ...given, planar: false, proved: minor !== undefined, minor: minor && { ...minor } };
  },

  separate: separateGraphs,
};
