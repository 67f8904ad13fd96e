/** A proof that was accepted, written out so that it stands without the widget. */
import { innerFaces } from "../../math/graphs/embedding.ts";
import { describeSize, edgeName } from "../../math/graphs/graph.ts";
import { asKuratowski } from "../../math/graphs/minor.ts";
import { edgeBound } from "../../math/graphs/planarity/edge-bound.ts";
import { components } from "../../math/graphs/search.ts";
import { count, list } from "../../text/words.ts";
import { instruction, walkName } from "./describe.ts";
import { KURATOWSKI_NAMES } from "./judge.ts";
import { type Method, provesPlanar, type State } from "./state.ts";

const WRITERS: Record<Method, (state: State) => string[]> = {
  drawing: byDrawing,
  faces: byFaces,
  minor: byMinor,
  "edge-bound": byEdgeBound,
};

/** The proof's paragraphs. What it proves comes first, since a long one has to be scrolled. */
export function writeProof(state: State): string[] {
  if (!state.claim) return [];
  const { method } = state.claim;
  const { labels, edges } = state.graph;
  const edgeList =
    edges.length > 0 ? `edges ${list(edges.map((edge) => edgeName(labels, edge)))}` : "no edges";
  const opening = `Here G has vertices ${list(labels)}, and ${edgeList}.`;
  const result = `The graph G is ${provesPlanar(method) ? "planar" : "not planar"}.`;
  return [result, opening, ...WRITERS[method](state)];
}

function byDrawing({ graph, positions: { drawing } }: State): string[] {
  const places = drawing.map(([x, y], v) => `${graph.labels[v]} at (${x}, ${y})`);
  const faces = innerFaces(graph, drawing).length + 1;
  const parts = components(graph).length;
  const expected = parts === 1 ? "" : `, which is one more than its ${parts} components`;
  return [
    `Put ${list(places)}, and draw each edge straight. No two edges meet except at a common end, so G is planar.`,
    `The drawing has ${count(faces, "face")}, counting the outer one, in agreement with Euler’s formula: ` +
      `n − m + f = ${graph.order} − ${graph.edges.length} + ${faces} = ${1 + parts}${expected}.`,
  ];
}

function byFaces({ graph, faces }: State): string[] {
  const parts = components(graph).filter((component) => component.length > 1);
  if (parts.length === 0) return ["With no edges, nothing can cross, so G is planar."];
  const euler = `n − m + f = ${parts.flat().length} − ${graph.edges.length} + ${faces.length} = ${2 * parts.length}`;
  const isolated =
    parts.flat().length < graph.order
      ? "Isolated vertices can go anywhere, so set them aside. "
      : "";
  const conclusion =
    parts.length === 1
      ? `It has ${euler}, so it is a sphere`
      : `Its ${parts.length} pieces have ${euler} in all, and none can have more than 2, so each is a sphere`;
  return [
    `${isolated}Take a polygon for each of the closed walks ${list(faces.map((walk) => walkName(graph.labels, walk)))}.`,
    "Every edge is used exactly twice, and the corners at each vertex form a single ring, so the " +
      `polygons glue into a closed surface with G drawn on it. ${conclusion}, and G is planar.`,
  ];
}

function stepsTaken(state: State): string {
  return state.history.map(({ step }) => `${instruction(state, step)}. `).join("");
}

function byMinor(state: State): string[] {
  const found = asKuratowski(state.minor);
  if (!found) return [];
  const name = KURATOWSKI_NAMES[found.kind];
  const sets = found.branchSets.map(
    (set) => `{${set.map((v) => state.graph.labels[v]).join(", ")}}`,
  );
  const joined =
    found.kind === "K5"
      ? `every two of ${list(sets)}`
      : `each of ${list(sets.slice(0, 3))} to each of ${list(sets.slice(3))}`;
  return [
    `${stepsTaken(state)}${state.history.length > 0 ? "What is left" : "Isolated vertices aside, G"} is ${name}: ` +
      `an edge of G joins ${joined}, and these sets are disjoint and connected.`,
    `So ${name} is a minor of G. Every minor of a planar graph is planar and ${name} is not, so G is not planar.`,
  ];
}

function byEdgeBound(state: State): string[] {
  const bound = edgeBound(state.minor);
  if (!bound) return [];
  const { vertices, edges, girth, allowed } = bound;
  const isMinor = state.history.length > 0;
  const subject = isMinor ? `${stepsTaken(state)}The minor H that is left` : "G";
  const conclusion = isMinor
    ? "H is not planar, and nor is G, since H is a minor of it"
    : "G is not planar";
  return [
    `${subject} has ${describeSize(vertices, edges)}, and its shortest cycle has length g = ${girth}.`,
    `A planar graph with a cycle has m ≤ g(n − 2)/(g − 2), which here allows at most ${allowed} edges. ` +
      `Since ${edges} > ${allowed}, ${conclusion}.`,
  ];
}
