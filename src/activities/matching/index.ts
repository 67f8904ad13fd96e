import { largestMatching } from "../../math/graphs/matching/edmonds.ts";
import { greedyMates, matchedEdges } from "../../math/graphs/matching/mates.ts";
import { sidesOf } from "../../math/graphs/search.ts";
import { range } from "../../math/lists.ts";
import { withSearch } from "../kit/certificate/solver.ts";
import type { Steps } from "../kit/certificate/tools/steps.ts";
import { flipping } from "./augmenting.ts";
import { rules } from "./rules.ts";

export const matching = withSearch(
  rules,
  (given, _, laid: { steps?: Steps; matching?: number[] }) => {
    const run = given.method && flipping.runOf(given, laid.steps);
    const own = (laid.matching ?? []).map((edge) => given.edges[edge]);
    const start = run ? run.mates : greedyMates(given.order, own.concat(given.edges));
    const { mates, paths, inner, outer } = largestMatching(given, start);

    // König's cover has the barrier, and one end of each matched edge that the search never met.
    const sides = sidesOf(given);
    const met = new Set([...inner, ...outer]);
    const bound = sides
      ? { cover: [...inner, ...range(given.order).filter((v) => !met.has(v) && sides[v] === 0)] }
      : { barrier: inner };
    if (!run) return { matching: matchedEdges(given, mates), ...bound };

    const turn = run.stops.findIndex((v, i) => v !== paths[0]?.[i]);
    const kept = turn < 0 ? run.stops.length : turn;
    const taps = [...run.stops.slice(kept).reverse(), ...paths.flat().slice(kept)];
    return { steps: [...run.taken, ...taps.map((vertex) => ({ vertex }))], ...bound };
  },
);
