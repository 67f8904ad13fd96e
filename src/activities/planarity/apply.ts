import type { Walk } from "../../math/graphs/embedding.ts";
import { type Edge, type Graph, hasEdge } from "../../math/graphs/graph.ts";
import { contract, deleteEdge, deleteVertex, type Minor } from "../../math/graphs/minor.ts";
import { cyclicPairs } from "../../math/lists.ts";
import { checkVertex, redrawn } from "../kit/graphs/moves.ts";
import { refuseUnless } from "../kit/moves.ts";
import { allowed, type Move, NON_PLANAR_METHODS, type State, type Step } from "./state.ts";

export function apply({ claim: _withdrawn, ...state }: State, move: Move): State {
  switch (move.type) {
    case "move":
    case "arrange": {
      const { positions } = state;
      const drawing = redrawn(positions[move.side], move);
      return { ...state, positions: { ...positions, [move.side]: drawing } };
    }
    case "delete-vertex":
    case "delete-edge":
    case "contract":
      return {
        ...state,
        minor: afterStep(state, move),
        history: [...state.history, { step: move, from: state.minor }],
      };
    case "restore":
      refuseUnless(move.steps < state.history.length, "There is no such step to take back.");
      return {
        ...state,
        minor: state.history[move.steps].from,
        history: state.history.slice(0, move.steps),
      };
    case "add-face":
      checkFace(state, move.walk);
      return { ...state, faces: [...state.faces, move.walk] };
    case "remove-face":
      refuseUnless(move.index < state.faces.length, "There is no such face.");
      return { ...state, faces: state.faces.toSpliced(move.index, 1) };
    case "claim":
      refuseUnless(
        state.methods.includes(move.method),
        "This exercise asks for another kind of proof.",
      );
      refuseUnless(
        move.method !== "edge-bound" || move.counts !== undefined || state.lenient === true,
        "The edge bound needs your counts of the vertices, the edges and the girth.",
      );
      return { ...state, claim: move };
  }
}

function afterStep(state: State, step: Step): Minor {
  const { minor, graph } = state;
  refuseUnless(allowed(state, NON_PLANAR_METHODS).length > 0, "This exercise does not use minors.");
  if (step.type === "delete-vertex") {
    checkVertex(minor.order, step.vertex);
    refuseUnless(
      minor.branchSets[step.vertex].length > 0,
      `${graph.labels[step.vertex]} has gone.`,
    );
    return deleteVertex(minor, step.vertex);
  }
  const verb = step.type === "contract" ? "contract" : "delete";
  checkJoined(minor, graph.labels, step.edge, `there is nothing to ${verb}`);
  return step.type === "contract" ? contract(minor, step.edge) : deleteEdge(minor, step.edge);
}

function checkFace({ graph, methods, faces }: State, walk: Walk): void {
  refuseUnless(methods.includes("faces"), "This exercise does not use lists of faces.");
  refuseUnless(walk.length >= 2, "A face needs the vertices met on one trip round it.");
  refuseUnless(faces.length < 2 * graph.order, "No plane graph of this size has so many faces.");
  for (const step of cyclicPairs(walk)) {
    checkJoined(graph, graph.labels, step, "no face runs from one to the other");
  }
}

function checkJoined(
  graph: Graph,
  labels: readonly string[],
  [u, v]: Edge,
  consequence: string,
): void {
  checkVertex(graph.order, Math.max(u, v));
  refuseUnless(
    hasEdge(graph, [u, v]),
    `No edge joins ${labels[u]} and ${labels[v]}, so ${consequence}.`,
  );
}
