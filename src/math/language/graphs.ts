/** The pseudocode's words for a graph, which is a list of its vertices and its edges: [{1, 2}, {{1, 2}}]. */
import { adjacency, degrees, type Edge, type LabelledGraph } from "../graphs/graph.ts";
import { components, shortestCycle, spanningForest } from "../graphs/search.ts";
import type { Machine } from "./machine.ts";
import { described, itemsOf } from "./operands.ts";
import { isList, show, type Value } from "./values.ts";
import { define, type LibraryFunction, noting } from "./word.ts";

function partsOf(value: Value, machine: Machine): readonly Value[] {
  if (isList(value) && value.length === 2) return value;
  return machine.fail(`A graph is a list of its vertices and its edges, not ${described(value)}.`);
}

function graphOf(value: Value, machine: Machine): LabelledGraph {
  const [vertices, joins] = partsOf(value, machine).map((part) => itemsOf(part, machine));
  machine.spend(vertices.length * (1 + joins.length));
  const name = (vertex: Value) => (typeof vertex === "string" ? vertex : show(vertex));
  const labels = vertices.map(name);
  const edges = joins.map((join): Edge => {
    const [u = -1, v = -1, extra] = itemsOf(join, machine).map((end) => labels.indexOf(name(end)));
    if (u < 0 || v < 0 || extra !== undefined) machine.fail(`${show(join, 30)} is not an edge.`);
    return [u, v];
  });
  return { order: labels.length, edges, labels };
}

/** `fault` gives a sentence that shows why a graph lacks the property, if it does. */
function property(whenTrue: string, fault: (graph: LabelledGraph) => string | undefined) {
  return define("G", whenTrue, (machine, graph) => {
    const found = fault(graphOf(graph, machine));
    return noting(machine, found === undefined, found ?? whenTrue);
  });
}

function gap(graph: LabelledGraph): string | undefined {
  const [first, second] = components(graph).map(([vertex]) => graph.labels[vertex]);
  if (first === undefined) return "It has no vertex.";
  return second === undefined ? undefined : `No path leads from ${first} to ${second}.`;
}

function cycle(graph: LabelledGraph): string | undefined {
  const found = shortestCycle(graph);
  return found && `${[...found, found[0]].map((v) => graph.labels[v]).join("–")} is a cycle.`;
}

function oddEdge(graph: LabelledGraph): string | undefined {
  const depth = new Map(spanningForest(adjacency(graph)).flatMap((tree) => [...tree.depth]));
  const edge = graph.edges.find(([u, v]) => depth.get(u) === depth.get(v));
  return edge && `${edge.map((v) => graph.labels[v]).join("–")} lies on an odd cycle.`;
}

export const GRAPH_WORDS: Record<string, LibraryFunction> = {
  vertices: define("G", "The set of its vertices.", (machine, g) => partsOf(g, machine)[0]),
  edges: define("G", "The set of its edges.", (machine, g) => partsOf(g, machine)[1]),
  degrees: define("G", "Its degrees, the largest first.", (machine, g) =>
    degrees(graphOf(g, machine)).sort((a, b) => b - a),
  ),
  connected: property("It is in one piece.", gap),
  acyclic: property("It has no cycle.", cycle),
  is_tree: property("It is in one piece, and has no cycle.", (graph) => gap(graph) ?? cycle(graph)),
  bipartite: property("It has no odd cycle.", oddEdge),
};
