import fc from "fast-check";
import { regularPolygon } from "../../src/math/geometry.ts";
import { fit } from "../../src/math/graphs/board.ts";
import { readDashes } from "../../src/math/graphs/formats/dashes.ts";
import { readGraph6 } from "../../src/math/graphs/formats/graph6.ts";
import { defaultLabels, simpleGraph } from "../../src/math/graphs/graph.ts";
import { underlyingGraph } from "../../src/math/graphs/network.ts";

/** Any simple graph with up to so many vertices, at densities on both sides of planarity. */
export const graphs = (most) =>
  fc.integer({ min: 1, max: most }).chain((order) => {
    const vertex = fc.nat(order - 1);
    const pairs = fc.array(fc.tuple(vertex, vertex), { maxLength: 3 * order, size: "max" });
    return pairs.map((edges) => simpleGraph(order, edges));
  });

/** Checks branch sets from the definition of a minor, with none of the code under test. */
export function isKuratowskiMinor({ edges }, { kind, branchSets }) {
  const joined = (a, b) =>
    edges.some(([u, v]) => (a.includes(u) && b.includes(v)) || (a.includes(v) && b.includes(u)));
  const connected = (set) => {
    const reached = [set[0]];
    for (const _ of set) {
      reached.push(...set.filter((v) => !reached.includes(v) && joined(reached, [v])));
    }
    return set.length > 0 && reached.length === set.length;
  };
  const wanted = (i, j) => (kind === "K5" ? i < j : i < 3 && j >= 3);
  return (
    branchSets.length === (kind === "K5" ? 5 : 6) &&
    new Set(branchSets.flat()).size === branchSets.flat().length &&
    branchSets.every(connected) &&
    branchSets.every((a, i) => branchSets.every((b, j) => !wanted(i, j) || joined(a, b)))
  );
}

export const fromGraph6 = (code) => underlyingGraph(readGraph6(code)[0].network).graph;

export const fromDashes = (text) =>
  underlyingGraph(readDashes([{ line: 1, text }])[0].network).graph;

/** Small networks with every feature, on a ring. */
export function networks(most) {
  return fc.integer({ min: 1, max: most }).chain((order) => {
    const vertex = fc.nat(order - 1);
    const link = fc.record(
      {
        ends: fc.tuple(vertex, vertex),
        arrow: fc.boolean(),
        weight: fc.constantFrom("0", "3", "-2", "5/2", "1/3", "120"),
      },
      { requiredKeys: ["ends", "arrow"], noNullPrototype: true },
    );
    return fc.array(link, { maxLength: 10 }).map((links) => ({
      labels: defaultLabels(order),
      positions: fit(regularPolygon(order)),
      links,
    }));
  });
}
