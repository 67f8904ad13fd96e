/** The short way to a certificate activity, for a course's own. */
import { defaultLabels } from "../../../math/graphs/graph.ts";
import { meshEdges, meshPoints } from "../../../math/graphs/mesh.ts";
import { networkOf } from "../../../math/graphs/network.ts";
import { certificateRules } from "./rules.ts";
import { type Certificate, withSearch } from "./solver.ts";
import type { Generator, Search, Spec } from "./spec.ts";

interface Whole<Own, Terms> extends Omit<Spec<Own, Terms>, "generator"> {
  /** By default, a mesh with no crossings. */
  readonly generator?: Generator<Own>;
  readonly search: Search<Terms>;
}

const MESH: Generator<unknown> = {
  sizes: { least: 4, most: 40, usual: 9 },
  options: [],
  make(order, random) {
    const positions = meshPoints(order, random);
    return networkOf({
      order,
      edges: meshEdges(positions),
      labels: defaultLabels(order),
      positions,
    });
  },
};

/** Makes a whole activity out of claims about a graph. */
export function certificate<Own extends object, Terms extends object>(
  spec: Whole<Own, Terms>,
): Certificate<Own, Terms> {
  // A search that ends with time to spare has tried everything.
  const search: Search<Terms> = (given, budget, laid) =>
    spec.search(given, budget, laid) ?? (budget.spend(0) ? null : undefined);
  return withSearch(certificateRules<Own, Terms>({ generator: MESH, ...spec }), search);
}
