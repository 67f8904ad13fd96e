import { degrees, describeSize, hasEdge } from "../../math/graphs/graph.ts";
import { list } from "../../text/words.ts";
import type { Activity } from "../activity.ts";
import { separateGraphs } from "../kit/graphs/common.ts";
import type { GraphInputs } from "../kit/graphs/source.ts";
import { verbatimHint } from "../kit/graphs/verbatim.ts";
import { inWords } from "./conditions.ts";
import { judge, type Options, rules } from "./rules.ts";
import type { Move, Puzzle, State } from "./state.ts";
import { instruction } from "./words.ts";

/** Turns the graph on the board into the example, unless it is an answer already. */
function plan(state: State): Move[] {
  const { sketch, example } = state;
  if (judge({ ...state, claimed: true }).status === "solved") return [{ type: "claim" }];
  const surplus = [...sketch.labels.keys()].slice(example.order).reverse();
  const strays = sketch.edges.filter(
    (edge) => Math.max(...edge) < example.order && !hasEdge(example, edge),
  );
  return [
    ...surplus.map((vertex): Move => ({ type: "delete-vertex", vertex })),
    ...strays.map((edge): Move => ({ type: "delete-edge", edge })),
    ...example.positions.slice(sketch.order).map((at): Move => ({ type: "add-vertex", at })),
    ...example.edges
      .filter((edge) => !hasEdge(sketch, edge))
      .map((edge): Move => ({ type: "add-edge", edge })),
    { type: "claim" },
  ];
}

export const construct: Activity<Options, GraphInputs, Puzzle, State, Move> = {
  ...rules,

  hint(state, name) {
    const { example } = state;
    if (name === "size") {
      return { text: `One answer has ${describeSize(example.order, example.edges.length)}.` };
    }
    if (name === "degrees") {
      const sequence = degrees(example).sort((a, b) => b - a);
      return { text: `One answer has degrees ${list(sequence.map(String))}.` };
    }
    const [move] = plan(state);
    const aim = move.type === "claim" ? "" : ", on the way to one of the answers";
    const focus = "edge" in move ? move.edge : "vertex" in move ? [move.vertex] : undefined;
    return verbatimHint({ text: `${instruction(state, move)}${aim}.`, focus, move });
  },

  solve: (state) => ({
    status: "found",
    undo: 0,
    moves: judge(state).status === "solved" ? [] : plan(state),
  }),

  report: ({ conditions, example }) => ({
    conditions: conditions.map(inWords),
    vertices: example.labels,
    edges: example.edges,
    drawing: example.positions,
  }),

  separate: separateGraphs,
};
