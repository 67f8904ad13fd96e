import type { Budget } from "../../math/budget.ts";
import { amountOf } from "../../math/graphs/amounts.ts";
import { largestFlow } from "../../math/graphs/flow/largest.ts";
import { reachable } from "../../math/graphs/links.ts";
import { weightsOf } from "../../math/graphs/weights.ts";
import { withSearch } from "../kit/certificate/solver.ts";
import type { Given } from "../kit/certificate/spec.ts";
import type { Steps } from "../kit/certificate/tools/steps.ts";
import type { Mark } from "../kit/certificate/tools/tool.ts";
import { bottleneck, pushing, residualLinks } from "./augmenting.ts";
import type { Terms } from "./claims.ts";
import { rules } from "./rules.ts";

/** Edmonds and Karp's rule: always a path with the fewest steps. */
function finishedRun(given: Given<Terms>, budget: Budget, begun?: Steps) {
  let run = pushing.runOf(given, begun);
  const take = (step: Mark) => {
    [run] = pushing.mark(given, run, step);
  };
  while (budget.spend(given.order * given.links.length)) {
    if (run.stops.at(-1) === given.to) take({ value: bottleneck(given, run).exact });
    const before = reachable(
      { labels: given.labels, links: residualLinks(given, run) },
      given.from,
    );
    const backwards = before.has(given.to) ? [given.to] : [];
    for (const v of backwards) if (v !== given.from) backwards.push(before.get(v) ?? given.from);
    const stops = backwards.reverse();
    while (run.stops.some((v, i) => v !== stops[i])) take({ vertex: run.stops.at(-1) });
    if (stops.length === 0) return { steps: run.taken, cut: [...before.keys()] };
    for (const vertex of stops.slice(run.stops.length)) take({ vertex });
  }
  return undefined;
}

export const flow = withSearch(rules, (given, budget, laid: { steps?: Steps }) => {
  if (given.method) return finishedRun(given, budget, laid.steps);
  const { wholes, unit } = weightsOf(given);
  const found = largestFlow(given, wholes, given.from, given.to, budget);
  return found && { flow: found.flow.map((amount) => amountOf(amount, unit)), cut: found.cut };
});
