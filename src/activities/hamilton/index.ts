import { type Budget, stepBudget } from "../../math/budget.ts";
import { tooManyPieces } from "../../math/graphs/hamilton/cuts.ts";
import { settleCases } from "../../math/graphs/hamilton/refute.ts";
import { byRotations } from "../../math/graphs/hamilton/rotations.ts";
import { withSearch } from "../kit/certificate/solver.ts";
import type { Given } from "../kit/certificate/spec.ts";
import type { Steps } from "../kit/certificate/tools/steps.ts";
import { branching } from "./branching.ts";
import { enough, leastDegree, leastSum, sparePieces, type Terms } from "./claims.ts";
import { rules } from "./rules.ts";

/** The quick searches have this much to spend before the exhaustive one begins. */
const ROTATIONS_PER_VERTEX = 1000;
const STEPS_FOR_A_CUT = 1_000_000;

function theorem(given: Given<Terms>): object | undefined {
  const { order, methods } = given;
  const degree = leastDegree(given);
  if (methods.includes("dirac") && 2 * degree >= enough(given)) return { order, degree };
  const total = leastSum(given);
  return methods.includes("ore") && total >= enough(given) && total < Infinity
    ? { order, sum: total }
    : undefined;
}

/** Some of the budget, which also runs out when the whole does. */
function share(limit: number, budget: Budget): Budget {
  const own = stepBudget(limit);
  return { ...own, spend: (amount) => own.spend(amount) && budget.spend(amount) };
}

export const hamilton = withSearch(rules, (given, budget, laid: { cases?: Steps }) => {
  const { order, closed, methods } = given;
  const found = (stops: number[]) =>
    methods.includes("cycle") ? { cycle: stops } : (theorem(given) ?? null);
  const visits = byRotations(given, closed, share(ROTATIONS_PER_VERTEX * order, budget));
  if (visits) return found(visits);

  const { tour, open, taken } = branching.runOf(given, laid.cases);
  const byCases = methods.includes("cases");
  if (methods.includes("cut") && taken.length === 0) {
    const cut = tooManyPieces(
      given,
      sparePieces(given),
      byCases ? share(STEPS_FOR_A_CUT, budget) : budget,
    );
    if (cut) return { cut };
  }
  const outcome = settleCases(
    tour,
    open.map(({ known }) => known),
    budget,
  );
  if (!outcome) return undefined;
  return "visits" in outcome ? found(outcome.visits) : { cases: [...taken, ...outcome.steps] };
});
