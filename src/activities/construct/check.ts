/** Whether a graph meets a condition, and what in the graph decides it. */
import { type Budget, stepBudget } from "../../math/budget.ts";
import { backtrack } from "../../math/graphs/colouring/backtrack.ts";
import { largestClique } from "../../math/graphs/colouring/clique.ts";
import { finish } from "../../math/graphs/colouring/search.ts";
import { oddCycle } from "../../math/graphs/colouring/theorems.ts";
import { adjacency, degrees, type Graph, type LabelledGraph } from "../../math/graphs/graph.ts";
import { isPlanar } from "../../math/graphs/planarity/is-planar.ts";
import { components, shortestCycle } from "../../math/graphs/search.ts";
import { count, list } from "../../text/words.ts";
import { type Condition, type Count, isWithin, type Property, type Range } from "./conditions.ts";

/** Graphs here are small enough for every search to run to its end. */
const UNLIMITED: Budget = stepBudget(Infinity);

interface Finding {
  /** A sentence about the graph as it stands. */
  readonly says: string;
  /** The vertices that show it. */
  readonly witness?: readonly number[];
}

export interface Check extends Finding {
  readonly met: boolean;
}

export function check(graph: LabelledGraph, condition: Condition): Check {
  if (graph.order === 0) return { met: false, says: "" };
  if ("sequence" in condition) {
    const sequence = degrees(graph).sort((a, b) => b - a);
    return {
      met: String(sequence) === String(condition.sequence),
      says: `Yours are ${list(sequence.map(String))}.`,
    };
  }
  if ("wanted" in condition) {
    const { holds, ...finding } = TESTS[condition.name](graph);
    return { met: holds === condition.wanted, ...finding };
  }
  if (condition.name === "degrees") return checkDegrees(graph, condition.range);
  const { value, ...finding } = MEASURES[condition.name](graph);
  return { met: isWithin(condition.range, value), ...finding };
}

function checkDegrees(graph: LabelledGraph, range: Range): Check {
  const degree = degrees(graph);
  const witness = [...degree.keys()].filter((v) => !isWithin(range, degree[v]));
  if (witness.length === 0) return { met: true, says: "Every degree fits." };
  const others =
    witness.length > 1 ? `, and ${count(witness.length - 1, "other is", "others are")} wrong` : "";
  return {
    met: false,
    says: `${graph.labels[witness[0]]} has degree ${degree[witness[0]]}${others}.`,
    witness,
  };
}

const cycleName = ({ labels }: LabelledGraph, cycle: readonly number[]) =>
  [...cycle, cycle[0]].map((v) => labels[v]).join("–");

const TESTS: Record<Property, (graph: LabelledGraph) => Finding & { holds: boolean }> = {
  connected(graph) {
    const [first, second] = components(graph);
    if (!second) return { holds: true, says: "It is in one piece." };
    const [from, to] = [first[0], second[0]].map((v) => graph.labels[v]);
    return {
      holds: false,
      says: `No path leads from ${from} to ${to}.`,
      witness: [first[0], second[0]],
    };
  },
  bipartite(graph) {
    const witness = oddCycle(graph);
    if (!witness) return { holds: true, says: "It has no odd cycle." };
    return { holds: false, says: `${cycleName(graph, witness)} is an odd cycle.`, witness };
  },
  planar(graph) {
    const holds = isPlanar(graph);
    return {
      holds,
      says: holds ? "It can be drawn with no crossing." : "It has K₅ or K₃,₃ as a minor.",
    };
  },
};

export const MEASURES: Record<Count, (graph: LabelledGraph) => Finding & { value: number }> = {
  vertices: ({ order }) => ({ value: order, says: `You have ${order}.` }),
  edges: ({ edges }) => ({ value: edges.length, says: `You have ${edges.length}.` }),
  faces(graph) {
    if (!isPlanar(graph)) {
      return { value: Number.NaN, says: "It is not planar, so it has no faces." };
    }
    const value = graph.edges.length - graph.order + 1 + components(graph).length;
    return { value, says: `A plane drawing of it has ${value}, counting the outside.` };
  },
  girth(graph) {
    const witness = shortestCycle(graph);
    if (!witness) return { value: Infinity, says: "It has no cycle." };
    return {
      value: witness.length,
      says: `A shortest cycle is ${cycleName(graph, witness)}, of length ${witness.length}.`,
      witness,
    };
  },
  clique(graph) {
    const witness = largestClique(adjacency(graph), UNLIMITED).sort((u, v) => u - v);
    return {
      value: witness.length,
      says: `A largest clique is ${list(witness.map((v) => graph.labels[v]))}.`,
      witness,
    };
  },
  chromatic(graph) {
    const value = chromaticNumber(graph);
    return { value, says: `Its chromatic number is ${value}.` };
  },
};

function chromaticNumber(graph: Graph): number {
  const neighbours = adjacency(graph);
  const clique = largestClique(neighbours, UNLIMITED);
  let k = clique.length;
  while (finish(backtrack(neighbours, k, clique), UNLIMITED) === "none") k++;
  return k;
}
