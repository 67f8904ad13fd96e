import { eulerTrail, oddVertices, piecesWithEdges, surpluses } from "../../math/graphs/euler.ts";
import { isDirected } from "../../math/graphs/network.ts";
import { withSearch } from "../kit/certificate/solver.ts";
import { endsAllowed, endsNeeded, enoughOdd } from "./claims.ts";
import { rules } from "./rules.ts";

export const euler = withSearch(rules, (given) => {
  const trail = eulerTrail(given, given.closed);
  if (trail) return trail;
  if (isDirected(given)) {
    const surplus = surpluses(given);
    const sources = [...surplus.keys()].filter((v) => surplus[v] > 0);
    const unbalanced = sources.slice(0, endsAllowed(given) + 1);
    if (endsNeeded(given, unbalanced) > endsAllowed(given)) return { unbalanced };
  } else {
    const odd = oddVertices(given).slice(0, enoughOdd(given));
    if (odd.length === enoughOdd(given)) return { odd };
  }
  return { apart: piecesWithEdges(given)[0] };
});
