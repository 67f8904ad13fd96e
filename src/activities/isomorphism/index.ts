import type { Budget } from "../../math/budget.ts";
import type { Edge, Graph } from "../../math/graphs/graph.ts";
import { INVARIANTS, invariantThatDiffers } from "../../math/graphs/isomorphism/invariants.ts";
import { isomorphism } from "../../math/graphs/isomorphism/refine.ts";
import { leastBy, range } from "../../math/lists.ts";
import { withSearch } from "../kit/certificate/solver.ts";
import type { Given } from "../kit/certificate/spec.ts";
import { givenOf } from "../kit/certificate/state.ts";
import { MOST_STEPS, type Steps } from "../kit/certificate/tools/steps.ts";
import { bothGraphs, type Terms } from "./pairs.ts";
import { placesFor, placing, type Run, waitingIn } from "./placing.ts";
import { rules } from "./rules.ts";

/** Cases need the distance between every two vertices. */
const MOST_FOR_CASES = 2000;

/** A vertex with few places, and if possible beside one that is placed, so that the case ends soon. */
function nextVertex(given: Given<Terms>, run: Run): number | undefined {
  const { distance } = run.measures();
  const free = range(given.split).filter((v) => run.trials.every(({ vertex }) => vertex !== v));
  const near = free.filter((v) => run.trials.some(({ vertex }) => distance[vertex][v] === 1));
  // On a short cycle, few vertices are within two steps.
  const crowd = (v: number) => distance[v].filter((far) => far <= 2).length / given.order;
  return leastBy(
    near.length > 0 ? near : free,
    (vertex) => placesFor(given, run, { vertex, failed: [] }).length + crowd(vertex),
  );
}

function finishedCases(
  given: Given<Terms>,
  budget: Budget,
  begun?: Steps,
): { cases: Steps } | undefined {
  if (given.order > MOST_FOR_CASES) return undefined;
  let run = placing.runOf(given, begun);
  while (!run.isClosed) {
    const waiting = waitingIn(run);
    const vertex = waiting ? placesFor(given, run, waiting)[0] : nextVertex(given, run);
    const isStuck = !waiting && vertex === undefined;
    if (isStuck || run.taken.length === MOST_STEPS || !budget.spend(given.order)) return undefined;
    [run] = placing.mark(given, run, { vertex });
  }
  return { cases: run.taken };
}

/** An isomorphism that keeps the student's pairs, if one does, and otherwise any. */
function mapFrom(
  first: Graph,
  second: Graph,
  budget: Budget,
  begun: readonly (number | null)[] = [],
) {
  const kept = begun.flatMap((place, vertex): Edge[] => (place === null ? [] : [[vertex, place]]));
  return (
    (kept.length > 0 && isomorphism(first, second, budget, kept)) ||
    isomorphism(first, second, budget)
  );
}

const searching = withSearch(
  rules,
  (given, budget, laid: { map?: (number | null)[]; cases?: Steps }) => {
    const [first, second] = bothGraphs(given);
    const isPlain = String(INVARIANTS.components(first)) !== String(INVARIANTS.components(second));
    const map = isPlain ? null : mapFrom(first, second, budget, laid.map);
    if (map !== null) return map && { map };
    const invariant = invariantThatDiffers(first, second);
    const byCases =
      given.methods.includes("cases") &&
      (laid.cases?.length || !given.methods.includes("invariant"));
    const cases = (byCases || !invariant) && finishedCases(given, budget, laid.cases);
    if (cases || !invariant) return cases || undefined;
    return {
      invariant,
      first: INVARIANTS[invariant](first),
      second: INVARIANTS[invariant](second),
    };
  },
);

export const isomorphismActivity: typeof searching = {
  ...searching,

  /** The key tells the two graphs apart. It gives the answer even where every proof is too long to write. */
  report(puzzle, budget) {
    const given = givenOf(puzzle);
    const [first, second] = bothGraphs(given);
    const key = searching.report(puzzle, budget);
    const isSettled = key.proved === true || isomorphism(first, second, budget) === null;
    return {
      ...key,
      ...(isSettled && { proved: true, isomorphic: "map" in key, why: undefined }),
      vertices: given.labels.slice(0, given.split),
      edges: first.edges,
      other: { vertices: given.labels.slice(given.split), edges: second.edges },
    };
  },
};
