import type { Edge } from "../../math/graphs/graph.ts";
import { antichainsAndChain, chainsAndAntichain } from "../../math/graphs/orders/bounds.ts";
import { linearExtension } from "../../math/graphs/orders/order.ts";
import { withSearch } from "../kit/certificate/solver.ts";
import { rules } from "./rules.ts";

export const poset = withSearch(rules, (given, budget, laid: { extension?: number[] }) => {
  if (given.mode === "width") return chainsAndAntichain(given, budget);
  if (given.mode === "height") return antichainsAndChain(given);
  const begun = laid.extension ?? [];
  const isEarly = ([u, v]: Edge) =>
    begun.includes(v) && !begun.slice(0, begun.indexOf(v)).includes(u);
  return { extension: linearExtension(given, given.edges.some(isEarly) ? [] : begun) };
});
