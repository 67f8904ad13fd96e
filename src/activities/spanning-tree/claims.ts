/** A lightest spanning tree, picked at once or grown by an algorithm; or a reason that there is none. */

import { linksOutOf } from "../../math/graphs/links.ts";
import { components } from "../../math/graphs/search.ts";
import { cycleAmong, lighterExchange, nextEdges } from "../../math/graphs/spanning-tree.ts";
import { weightsOf } from "../../math/graphs/weights.ts";
import { count } from "../../text/words.ts";
import { type Claim, claim, type Flaw, type Given } from "../kit/certificate/spec.ts";
import { pickEdges, pickVertices } from "../kit/certificate/tools/pick.ts";
import { steps } from "../kit/certificate/tools/steps.ts";
import { linkName, named, namedLinks } from "../kit/certificate/tools/tool.ts";
import { refuseUnless } from "../kit/moves.ts";

export const METHODS = { kruskal: "Kruskal’s algorithm", prim: "Prim’s algorithm" };

export interface Terms {
  readonly method?: keyof typeof METHODS;
  /** Where Prim's algorithm starts. */
  readonly root?: number;
}

function checkTree(given: Given, tree: readonly number[]): Flaw | undefined {
  const cycle = cycleAmong(given, tree);
  if (cycle)
    return { says: `A tree has no cycle, but you have ${namedLinks(given, cycle)}.`, edges: cycle };
  const [joined, ...others] = components({
    ...given,
    edges: tree.map((edge) => given.edges[edge]),
  });
  if (others.length > 0) {
    const [u, v] = [joined[0], others[0][0]];
    return {
      says: `Your edges do not join ${given.labels[u]} to ${given.labels[v]}.`,
      vertices: [u, v],
    };
  }
  const { wholes, text } = weightsOf(given);
  const exchange = lighterExchange(given, wholes, tree);
  if (!exchange) return undefined;
  const { added, removed } = exchange;
  const saving = text(wholes[removed] - wholes[added]);
  return {
    says: `That is a spanning tree, but ${linkName(given, added)} in place of ${linkName(given, removed)} would make it lighter by ${saving}.`,
    edges: [added, removed],
  };
}

function proofFor(given: Given, tree: readonly number[]): string[] {
  const { total, text } = weightsOf({ ...given, links: tree.map((edge) => given.links[edge]) });
  return [
    `The lightest spanning tree weighs ${text(total([...tree.keys()]))}.`,
    `Your ${count(tree.length, "edge")} join every vertex, with no cycle.`,
    "Any other edge closes a cycle on which no edge is heavier, so no exchange lightens the tree.",
    "A tree with no such exchange is a lightest one.",
  ];
}

export const tree: Claim<Terms> = claim({
  label: "Here is the lightest",
  asks: () => "Pick edges that join all the vertices, and weigh as little as possible.",
  evidence: [pickEdges("tree", "Your tree")],
  allowed: ({ method }) => !method,
  check: (given, evidence) => checkTree(given, evidence.tree),
  proof: (given, evidence) => proofFor(given, evidence.tree),
});

/** Why an algorithm may not take this edge, when it may take the other. */
function objection(
  given: Given<Terms>,
  forest: readonly number[],
  edge: number,
  other?: number,
): Flaw {
  const name = linkName(given, edge);
  const cycle = cycleAmong(given, [...forest, edge]);
  if (cycle)
    return { says: `The edge ${name} would close a cycle, so it is passed over.`, edges: cycle };
  const grown = [given.root, ...forest.flatMap((each) => given.edges[each])];
  const isApart = given.root !== undefined && !given.edges[edge].some((v) => grown.includes(v));
  if (isApart || other === undefined) {
    return {
      says: `Prim’s algorithm grows one tree, and ${name} does not touch it yet.`,
      edges: [edge],
    };
  }
  const fitness = given.root === undefined ? "closes no cycle" : "also leaves the tree";
  return {
    says: `The edge ${linkName(given, other)} is lighter than ${name}, and ${fitness}.`,
    edges: [edge, other],
  };
}

export const growing = steps<"steps", { forest: readonly number[] }, Given<Terms>>("steps", {
  label: "Edges, in the order taken",
  target: "edge",
  pattern: "x-y, y-z, …",
  instruction: () => "Tap the edge that the algorithm takes next. If there is a tie, any will do.",
  start: () => ({ forest: [] }),
  take(given, { forest }, { edge = given.links.length }) {
    const name = linkName(given, edge);
    refuseUnless(!forest.includes(edge), `You have already taken ${name}.`);
    const allowed = nextEdges(given, weightsOf(given).wholes, forest, given.root);
    if (!allowed.includes(edge)) return objection(given, forest, edge, allowed[0]);
    return [{ forest: [...forest, edge] }, `The edge ${name} was taken.`];
  },
  atEdge: (_, { forest }, edge) =>
    forest.includes(edge) ? { look: "picked", says: "taken" } : undefined,
  atVertex: ({ root }, _, vertex) =>
    vertex === root ? { look: "picked", says: "The start" } : undefined,
});

export const run: Claim<Terms> = claim({
  label: "Run the algorithm",
  asks: () => "Take edges one at a time, until they join all the vertices.",
  evidence: [growing],
  allowed: ({ method }) => method !== undefined,
  check: (given, evidence) => checkTree(given, growing.runOf(given, evidence.steps).forest),
  proof: (given, evidence) => proofFor(given, growing.runOf(given, evidence.steps).forest),
});

export const apart: Claim<Terms> = claim({
  label: "There is no spanning tree",
  asks: () => "Pick some of the vertices, but not all, so that no edge joins them to the rest.",
  evidence: [pickVertices("apart", "One piece")],
  check(given, { apart }) {
    if (apart.length === 0 || apart.length === given.order) {
      return { says: "Your piece must have some of the vertices, and leave some out." };
    }
    const [edge] = linksOutOf(given, apart);
    if (edge === undefined) return undefined;
    return {
      says: `The edge ${linkName(given, edge)} joins your piece to the rest.`,
      edges: [edge],
    };
  },
  proof: (given, { apart }) => [
    "There is no spanning tree.",
    `No edge joins ${named(given, apart)} to any other vertex, so the graph is not connected.`,
  ],
});
