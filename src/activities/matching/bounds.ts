/** Three reasons that no matching can be larger than some size. */
import { adjacency, countVertices, type Graph } from "../../math/graphs/graph.ts";
import { componentsWithout, sidesOf } from "../../math/graphs/search.ts";
import { count } from "../../text/words.ts";
import type { Flaw, Given } from "../kit/certificate/spec.ts";
import type { PickTool } from "../kit/certificate/tools/pick.ts";
import { pickVertices } from "../kit/certificate/tools/pick.ts";
import { linkName, named } from "../kit/certificate/tools/tool.ts";

/** A set of vertices that sets a limit on every matching. */
export interface Bound<Name extends string = string> {
  readonly label: string;
  readonly asks: string;
  readonly tool: PickTool<Name>;
  readonly forBipartite: boolean;
  /** The limit and its argument, unless the set is not of the right kind. */
  limit(given: Given, set: readonly number[]): { most: number; because: string } | Flaw;
}

export const cover: Bound = {
  label: "Prove it by a cover",
  asks: "Then pick that many vertices, so that every edge has a picked end.",
  tool: pickVertices<string>("cover", "Your cover"),
  forBipartite: true,
  limit(given, set) {
    const edge = given.edges.findIndex(([u, v]) => u !== v && !set.includes(u) && !set.includes(v));
    if (edge >= 0)
      return {
        says: `Your cover does not touch the edge ${linkName(given, edge)}.`,
        edges: [edge],
      };
    const because = `Every edge has an end in {${set.map((v) => given.labels[v]).join(", ")}}, and each edge of a matching needs one of its own.`;
    return { most: set.length, because };
  },
};

function neighboursOf(graph: Graph, set: readonly number[]): number[] {
  const around = adjacency(graph);
  return [...new Set(set.flatMap((v) => around[v]))].sort((u, v) => u - v);
}

export const hall: Bound = {
  label: "Prove it by Hall’s set",
  asks: "Then pick vertices in one row that have too few neighbours, unless a whole row is matched.",
  tool: {
    ...pickVertices<string>("hall", "Hall’s set"),
    mayBeBlank: true,
    instruction: (board, set) =>
      set.length === 0
        ? "Tap vertices in one row. Their neighbours will light up."
        : `You have ${countVertices(set.length)}, with ${count(neighboursOf(board, set).length, "neighbour")} in all.`,
    atVertex(board, set, vertex) {
      if (set.includes(vertex)) return { look: "picked", says: "picked" };
      return neighboursOf(board, set).includes(vertex)
        ? { look: "beside", says: "a neighbour" }
        : undefined;
    },
    atEdge: ({ edges }, set, edge) =>
      edges[edge].some((v) => set.includes(v)) ? { look: "beside", says: "" } : undefined,
  },
  forBipartite: true,
  limit(given, set) {
    const sides = sidesOf(given);
    if (!sides) return { says: "Hall’s set needs a bipartite graph." };
    const stray = set.find((v) => sides[v] !== sides[set[0]]);
    if (stray !== undefined)
      return { says: "Hall’s set must lie in one row.", vertices: [set[0], stray] };
    const rows = [0, 1].map((side) => sides.filter((each) => each === side).length);
    if (set.length === 0) {
      const most = Math.min(...rows);
      return {
        most,
        because: `Every edge has an end in each row, and one row has only ${countVertices(most)}.`,
      };
    }
    const [row, around] = [rows[sides[set[0]]], neighboursOf(given, set)];
    const left = set.length - around.length;
    const theirs =
      around.length === 0 ? "no neighbour" : `only ${named(given, around)} to match with`;
    const because = `In a row of ${row}, the set {${set.map((v) => given.labels[v]).join(", ")}} has ${theirs}. So at least ${left} of that row must be left out.`;
    return { most: row - left, because };
  },
};

export const barrier: Bound = {
  label: "Prove it by a barrier",
  asks: "Then pick vertices whose removal leaves too many odd pieces, unless at most one vertex is left out.",
  tool: { ...pickVertices<string>("barrier", "Your barrier"), mayBeBlank: true },
  forBipartite: false,
  limit(given, set) {
    const odd = componentsWithout(given, set).filter(({ length }) => length % 2 === 1).length;
    const left = odd - set.length;
    const pieces = `${count(odd, "piece")} of odd size`;
    const reason =
      set.length === 0
        ? `The graph has ${pieces}, and each such piece has a vertex that is left out.`
        : `Without ${named(given, set)}, the graph has ${pieces}. Each has a vertex that is left out or matched to the barrier, so at least ${left} are left out.`;
    return {
      most: (given.order - left) / 2,
      because: odd === 0 ? "It uses every vertex." : reason,
    };
  },
};
