import type { Budget } from "../../math/budget.ts";
import { amountOf } from "../../math/graphs/amounts.ts";
import { reachable, reversed } from "../../math/graphs/links.ts";
import { areSmall, bellmanFord, dijkstra, pathTo } from "../../math/graphs/shortest-paths.ts";
import { weightsOf } from "../../math/graphs/weights.ts";
import { withSearch } from "../kit/certificate/solver.ts";
import type { Given } from "../kit/certificate/spec.ts";
import type { Steps } from "../kit/certificate/tools/steps.ts";
import type { Terms } from "./claims.ts";
import { frontier, improved, settling } from "./dijkstra.ts";
import { rules } from "./rules.ts";

function finishedRun(given: Given<Terms>, budget: Budget, begun?: Steps): Steps | undefined {
  let run = settling.runOf(given, begun);
  while (budget.spend(given.order + given.links.length)) {
    const [[pending], [nearest]] = [run.pending, frontier(given, run)];
    if (pending === undefined && nearest === undefined) return run.taken;
    const step =
      pending === undefined
        ? { vertex: nearest }
        : { vertex: pending, value: improved(given, run, pending) };
    [run] = settling.mark(given, run, step);
  }
  return undefined;
}

function exactDistances(given: Given<Terms>, lengths: readonly bigint[], budget: Budget) {
  const scaled = lengths.map(Number);
  if (areSmall(scaled)) return dijkstra(given, scaled, given.from);
  const everywhere = bellmanFord(given, lengths, given.from, () => true, budget);
  if (!everywhere || !("cycle" in everywhere)) return everywhere;
  // The cycle that was found may lead nowhere, and then the end still has a distance.
  const leadsOn = reachable(reversed(given), given.to);
  return bellmanFord(given, lengths, given.from, (v) => leadsOn.has(v), budget);
}

/** Most graphs have small whole lengths, and are searched several times as fast without big integers. */
function distancesIn(given: Given<Terms>, budget: Budget) {
  const plain = given.links.map(({ weight }) => Number(weight ?? 1));
  if (areSmall(plain)) return dijkstra(given, plain, given.from);
  const { wholes, unit } = weightsOf(given);
  const found = exactDistances(given, wholes, budget);
  if (!found || "cycle" in found) return found;
  const amount = (far?: number | bigint) =>
    far === undefined ? undefined : amountOf(BigInt(far), unit);
  return { ...found, distance: found.distance.map(amount) };
}

export const shortestPath = withSearch(rules, (given, budget, laid: { steps?: Steps }) => {
  const found = distancesIn(given, budget);
  if (!found || "cycle" in found) return found;
  if (found.distance[given.to] === undefined)
    return { reached: [...reachable(given, given.from).keys()] };

  const stops = pathTo(given, found, given.to);
  if (!given.method) return { path: stops, distances: found.distance.map((far) => far ?? null) };
  const taken = finishedRun(given, budget, laid.steps);
  return taken && { steps: taken, path: stops };
});
