import fc from "fast-check";
import { expect, it } from "vitest";
import {
  boxOf,
  cellAt,
  gridFor,
} from "../../../../src/components/widgets/adventure/diagram/grid.ts";
import { location } from "../../../../src/math/adventure/game.ts";
import { pairs } from "../../../../src/math/lists.ts";

const place = fc.integer({ min: -4, max: 4 });
const nodes = fc.uniqueArray(
  fc
    .tuple(fc.string({ unit: "grapheme", minLength: 1, maxLength: 14 }), place, place)
    .map(([name, ...at]) => location(name, { at })),
  { minLength: 1, maxLength: 20, selector: ({ at }) => String(at) },
);
const room = fc.tuple(fc.integer({ min: 50, max: 2000 }), fc.integer({ min: 50, max: 2000 }));

it("keeps the nodes of a row apart in any room, and finds each one's cell again", () => {
  const property = fc.property(nodes, room, fc.boolean(), (all, size, upright) => {
    const grid = gridFor({ nodes: all, connections: [], links: [] }, size, upright);
    const boxes = all.map((node) => boxOf(node, grid));
    expect(boxes.map(({ centre }) => cellAt(centre, grid))).toEqual(all.map(({ at }) => at));
    for (const [a, b] of pairs(boxes).filter(([a, b]) => a.centre[1] === b.centre[1])) {
      const gap = Math.abs(a.centre[0] - b.centre[0]) - a.halfWidth - b.halfWidth;
      expect(gap).toBeGreaterThan(18);
    }
  });
  fc.assert(property);
});
