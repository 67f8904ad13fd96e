import { components } from "../../math/graphs/search.ts";
import { lightestForest, nextEdges } from "../../math/graphs/spanning-tree.ts";
import { weightsOf } from "../../math/graphs/weights.ts";
import { leastBy } from "../../math/lists.ts";
import { withSearch } from "../kit/certificate/solver.ts";
import type { Steps } from "../kit/certificate/tools/steps.ts";
import { growing } from "./claims.ts";
import { rules } from "./rules.ts";

export const spanningTree = withSearch(rules, (given, budget, laid: { steps?: Steps }) => {
  const { wholes } = weightsOf(given);
  const tree = lightestForest(given, wholes);
  if (tree.length < given.order - 1)
    return { apart: leastBy(components(given), ({ length }) => length) };
  if (!given.method) return { tree };

  const forest = [...growing.runOf(given, laid.steps).forest];
  while (forest.length < tree.length) {
    if (!budget.spend(given.links.length)) return undefined;
    forest.push(nextEdges(given, wholes, forest, given.root)[0]);
  }
  return { steps: forest.map((edge) => ({ edge })) };
});
