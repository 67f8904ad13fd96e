/** The upper bounds that come from a theorem. The student supplies what each one needs. */

import { brooksException, maximumDegree } from "../../math/graphs/colouring/theorems.ts";
import { describeFault, faults } from "../../math/graphs/drawing.ts";
import { isPlanar } from "../../math/graphs/planarity/is-planar.ts";
import { refuseUnless } from "../kit/moves.ts";
import { withMistake, withUpper } from "./bounds.ts";
import type { DegreeTheorem, Method, Puzzle, State } from "./state.ts";
import { degreeSymbol } from "./words.ts";

/** Nobody is sent to untangle a graph that cannot be untangled. */
export function offeredMethods({ methods, graph, base }: Puzzle): Method[] {
  return methods.flatMap((method): Method[] => {
    if (method === "degree" && base) return ["vizing", method];
    return method === "four-colour" && !isPlanar(graph) ? [] : [method];
  });
}

/** Vizing's theorem speaks of the graph itself, and the others of the graph that is coloured. */
export function degreeFor({ graph, base = graph }: Puzzle, method: DegreeTheorem): number {
  return maximumDegree(method === "vizing" ? base : graph);
}

export function afterDegreeTheorem(state: State, method: DegreeTheorem, given?: number): State {
  refuseUnless(
    given !== undefined || state.lenient === true,
    "This theorem needs you to give the largest degree.",
  );
  const degree = degreeFor(state, method);
  const ofLineGraph = state.mode === "edge" && method !== "vizing";
  if (given !== undefined && given !== degree) {
    const advice = ofLineGraph ? "the edges that each edge meets" : "the edges at each vertex";
    return withMistake(state, `${degreeSymbol(state, method)} is not ${given}. Count ${advice}.`);
  }
  if (method !== "brooks") return withUpper(state, { value: degree + 1, method });

  const { graph } = state;
  const exception = brooksException(graph);
  if (!exception) return withUpper(state, { value: degree, method });
  const { kind, vertices } = exception;
  const whole = ofLineGraph ? "the line graph" : "this graph";
  const part =
    vertices.length === graph.order ? whole : `the component of ${graph.labels[vertices[0]]}`;
  const shape = kind === "complete" ? "complete" : "an odd cycle";
  return withMistake(state, `Brooks’ theorem does not apply: ${part} is ${shape}.`);
}

export function afterFourColours(state: State): State {
  const { graph, positions, offered } = state;
  if (!offered.includes("four-colour")) {
    return withMistake(state, "The four colour theorem does not apply: this graph is not planar.");
  }
  const [fault] = faults(graph, positions);
  if (!fault) return withUpper(state, { value: 4, method: "four-colour" });
  const flaw = describeFault(fault, graph.labels);
  return withMistake(state, `The theorem needs a plane drawing, and ${flaw}.`);
}
