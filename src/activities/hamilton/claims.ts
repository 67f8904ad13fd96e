/** A Hamilton cycle, a theorem that promises one, or one of two ways to show that there is none. */
import {
  adjacency,
  countVertices,
  degrees,
  type Edge,
  type Graph,
  hasEdge,
} from "../../math/graphs/graph.ts";
import { componentsWithout } from "../../math/graphs/search.ts";
import { pairs, range } from "../../math/lists.ts";
import { count } from "../../text/words.ts";
import { type Claim, claim, type Flaw, type Given } from "../kit/certificate/spec.ts";
import { path } from "../kit/certificate/tools/path.ts";
import { pickVertices } from "../kit/certificate/tools/pick.ts";
import { number } from "../kit/certificate/tools/stated.ts";
import { type Board, named } from "../kit/certificate/tools/tool.ts";
import { branching } from "./branching.ts";

export const METHODS = ["cycle", "dirac", "ore", "cut", "cases"] as const;

export interface Terms {
  readonly closed: boolean;
  readonly methods: readonly (typeof METHODS)[number][];
}

/** So many cases are written out in a proof. */
const MOST_CASES_TOLD = 6;

export const aTour = ({ closed }: Pick<Terms, "closed">) => `Hamilton ${closed ? "cycle" : "path"}`;
const allows = (method: Terms["methods"][number]) => (terms: Terms) =>
  terms.methods.includes(method);

export const cycle: Claim<Terms> = claim({
  label: "Yes: here it is",
  asks: ({ closed }) => `Visit every vertex once${closed ? ", and finish beside your start" : ""}.`,
  evidence: [path("cycle", "Your route", ({ closed }: Given<Terms>) => closed)],
  allowed: allows("cycle"),
  check(given, { cycle }) {
    const vertices = range(given.order).filter((v) => !cycle.includes(v));
    if (vertices.length > 0)
      return { says: `Your route leaves out ${named(given, vertices)}.`, vertices };
    const ends: Edge = [cycle[0], cycle[cycle.length - 1]];
    if (!given.closed) return undefined;
    if (cycle.length < 3) return { says: "A cycle has at least three vertices." };
    return hasEdge(given, ends)
      ? undefined
      : { says: `No edge joins the ends, ${named(given, ends)}.`, vertices: ends };
  },
  proof(given, { cycle }) {
    const stops = given.closed ? [...cycle, cycle[0]] : cycle;
    return [
      `There is a ${aTour(given)}.`,
      `One is ${stops.map((v) => given.labels[v]).join(", ")}.`,
    ];
  },
});

/** The least sum of degrees that a theorem needs. A path needs one less than a cycle. */
export const enough = ({ order, closed }: Given<Terms>) => (closed ? order : order - 1);

export const leastDegree = (graph: Graph) => Math.min(...degrees(graph));

/** It is infinite for a complete graph. */
export function leastSum(graph: Graph): number {
  const around = adjacency(graph);
  const apart = pairs(range(graph.order)).filter(([u, v]) => !around[u].includes(v));
  return apart.reduce(
    (sofar, [u, v]) => Math.min(sofar, around[u].length + around[v].length),
    Infinity,
  );
}

const vertexCount = number("order", "Vertices");

function checkTheorem(given: Given<Terms>, order: number | null, total: number): Flaw | undefined {
  if (order !== given.order)
    return { says: `The graph does not have ${countVertices(order ?? 0)}.` };
  if (given.closed && order < 3) return { says: "The theorem needs at least three vertices." };
  if (total >= enough(given)) return undefined;
  return {
    says: "Your numbers are right, but the degrees are too small for the theorem. So it says nothing either way.",
  };
}

export const dirac: Claim<Terms> = claim({
  label: "Yes: Dirac",
  asks: () => "Give the number of vertices, and the least degree.",
  evidence: [vertexCount, number("degree", "Least degree")],
  allowed: allows("dirac"),
  check: (given, { order, degree }) =>
    degree === leastDegree(given)
      ? checkTheorem(given, order, 2 * degree)
      : { says: `The least degree is not ${degree}.` },
  proof: (given, { degree }) => [
    `There is a ${aTour(given)}.`,
    `There are ${countVertices(given.order)}, and every degree is at least ${degree}, which is at least half of ${enough(given)}. So Dirac’s theorem applies.`,
  ],
});

export const ore: Claim<Terms> = claim({
  label: "Yes: Ore",
  asks: () =>
    "Give the number of vertices, and the least sum of the degrees of two that are not joined.",
  evidence: [vertexCount, number("sum", "Least sum")],
  allowed: allows("ore"),
  offered: (given) => leastSum(given) < Infinity,
  check: (given, { order, sum: stated }) =>
    stated === leastSum(given)
      ? checkTheorem(given, order, stated)
      : { says: `The least such sum is not ${stated}.` },
  proof: (given, { sum: stated }) => [
    `There is a ${aTour(given)}.`,
    `There are ${countVertices(given.order)}. Any two that are not joined have degrees that add up to at least ${stated}, and so to at least ${enough(given)}. So Ore’s theorem applies.`,
  ],
});

/** How many more pieces a tour may fall into than the number of vertices that are removed. */
export const sparePieces = ({ closed }: Terms) => (closed ? 0 : 1);

export const cut: Claim<Terms> = claim({
  label: "No: too many pieces",
  asks: () => "Pick some vertices whose removal leaves too many pieces.",
  evidence: [
    {
      ...pickVertices("cut", "Vertices removed"),
      atEdge: ({ edges }: Board, removed: readonly number[], edge: number) =>
        edges[edge].some((v) => removed.includes(v))
          ? ({ look: "out", says: "removed" } as const)
          : undefined,
    },
  ],
  allowed: allows("cut"),
  check(given, { cut }) {
    const pieces = componentsWithout(given, cut).length;
    if (cut.length > 0 && pieces > cut.length + sparePieces(given)) return undefined;
    const most = cut.length + sparePieces(given);
    return {
      says: `That leaves ${count(pieces, "piece")}, but it takes more than ${most} to rule out a ${aTour(given)}.`,
    };
  },
  proof: (given, { cut }) => [
    `There is no ${aTour(given)}.`,
    `Without ${countVertices(cut.length)}, such a ${given.closed ? "cycle" : "path"} would fall into at most ${count(cut.length + sparePieces(given), "piece")}, and so would the graph.`,
    `But without ${named(given, cut)}, the graph has ${componentsWithout(given, cut).length}.`,
  ],
});

export const cases: Claim<Terms> = claim({
  label: "No: by cases",
  asks: () => "Suppose that there is one, and bring every case to a dead end.",
  evidence: [branching],
  // A lone vertex is a path, though it has no edge to reason about.
  allowed: (given) => allows("cases")(given) && (given.closed || given.order > 1),
  check: (given, evidence) =>
    branching.runOf(given, evidence.cases).open.length === 0
      ? undefined
      : { says: "A case is still open." },
  proof(given, evidence) {
    const { ends } = branching.runOf(given, evidence.cases);
    const told =
      ends.length <= MOST_CASES_TOLD
        ? ends
        : [`Each of the ${ends.length} cases comes to a dead end.`];
    return [
      `There is no ${aTour(given)}.`,
      "Suppose that there is one, and follow the edges that it is forced to use.",
      ...told,
    ];
  },
});
