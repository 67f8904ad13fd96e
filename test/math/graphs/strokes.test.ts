import fc from "fast-check";
import { expect, it } from "vitest";
import { distance } from "../../../src/math/geometry.ts";
import { vertexRadius } from "../../../src/math/graphs/board.ts";
import { distanceToLine, flattened, pointOn } from "../../../src/math/graphs/layout/curve.ts";
import { drawn } from "../../../src/math/graphs/layout/network.ts";
import { overlap, strokes } from "../../../src/math/graphs/layout/strokes.ts";
import { weightText } from "../../../src/math/graphs/links.ts";
import { groupBy, pairs } from "../../../src/math/lists.ts";
import { networks } from "../../support/graphs.ts";

const withFewTwins = networks(6).filter(({ links }) =>
  [...groupBy(links, ({ ends }) => String(ends.toSorted())).values()].every(
    ({ length }) => length <= 3,
  ),
);

it("keeps links, and their labels, clear of one another", () => {
  const property = fc.property(withFewTwins, (network) => {
    const shown = strokes(network, network.links.map(weightText));
    for (const [a, b] of pairs(shown)) {
      expect(overlap(a.label, b.label)).toBeLessThan(0.05);
      const gaps = [0.25, 0.5, 0.75].map((t) =>
        distanceToLine(pointOn(a.curve, t), flattened(b.curve)),
      );
      expect(Math.max(...gaps)).toBeGreaterThan(15);
    }
  });
  fc.assert(property, { numRuns: 300 });
});

it("bends a link round a vertex that lies in its way", () => {
  const links = [
    [0, 1],
    [1, 2],
    [0, 2],
  ].map((ends) => ({ ends, arrow: true }));
  const network = drawn({
    labels: ["a", "b", "c"],
    positions: [
      [0, 0],
      [1, 0],
      [2, 0],
    ],
    links,
  });
  const [, , { curve, head }] = strokes(network, []);
  expect(distanceToLine(network.positions[1], flattened(curve))).toBeGreaterThan(
    1.5 * vertexRadius(3),
  );
  expect(distance(head[0], network.positions[2]) / vertexRadius(3)).toBeCloseTo(1.05, 1);
});
