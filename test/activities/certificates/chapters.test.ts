/** What the graph chapters say of their own exercises. */
import { expect, it } from "vitest";
import { construct } from "../../../src/activities/construct/index.ts";
import { hamilton } from "../../../src/activities/hamilton/index.ts";
import { matching } from "../../../src/activities/matching/index.ts";
import { poset } from "../../../src/activities/poset/index.ts";
import { stepBudget } from "../../../src/math/budget.ts";
import { tooManyPieces } from "../../../src/math/graphs/hamilton/cuts.ts";
import { allShapes } from "../../../src/math/graphs/isomorphism/census.ts";
import { namedGraph } from "../../../src/math/graphs/named.ts";
import { fencesIn } from "../../support/chapters.ts";
import { begin, finish } from "../../support/playing.ts";

const FENCES = Object.assign(
  {},
  ...["graphs", "tours", "trees", "matchings", "orders"].map(fencesIn),
);
const solved = async (activity, id) => finish(await begin(activity, FENCES[id]));

it("the census has the published numbers of graphs", () => {
  expect([1, 2, 3, 4, 5, 6, 7].map((order) => allShapes(order).length)).toEqual([
    1, 2, 4, 11, 34, 156, 1044,
  ]);
});

it.each([
  [construct, "four-vertices", "there are just 6 such graphs"],
  [construct, "six-trees", "there are just 6 such graphs"],
  [hamilton, "herschel", "There is no Hamilton cycle."],
  [matching, "projects", "has 4 edges"],
  [poset, "hidden-width", "The width is 5."],
  [poset, "subsets", "The width is 6."],
])("the answer to exercise %# is as told", async (activity, id, why) => {
  expect((await solved(activity, id)).verdict.why).toContain(why);
});

it("Ore's theorem is needed where it is set, and no cut settles Petersen's graph", async () => {
  expect((await solved(hamilton, "degree-sums")).state.judged.claim).toBe("ore");
  expect(tooManyPieces(namedGraph("petersen"), 0, stepBudget(Infinity))).toBeUndefined();
});

it("the matching that is to be enlarged needs a path of more than one edge", async () => {
  expect((await solved(matching, "augmenting")).state.work.steps.taken.length).toBeGreaterThan(2);
});
