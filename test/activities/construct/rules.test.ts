import { expect, it } from "vitest";
import { check, MEASURES } from "../../../src/activities/construct/check.ts";
import { conditionsOf } from "../../../src/activities/construct/conditions.ts";
import { construct } from "../../../src/activities/construct/index.ts";
import { namedGraph } from "../../../src/math/graphs/named.ts";
import { fromDashes, fromGraph6 } from "../../support/graphs.ts";
import { after, begin, finish, fixtureLines } from "../../support/playing.ts";

const graphOf = (text) => namedGraph(text) ?? fromDashes(text);

function drawing(text) {
  const { labels, edges } = graphOf(text);
  return { type: "replace", edges, positions: labels.map((_, v) => [100 + 30 * v, 100 + v * v]) };
}

it.each([
  [{ vertices: "4-6" }, "K3", false, "You have 3."],
  [{ edges: "at most 3" }, "K3", true, "You have 3."],
  [{ degrees: "2" }, "P3", false, "a has degree 1, and 1 other is wrong."],
  [{ degrees: '["1","2","1"]' }, "P3", true, "Yours are 2, 1 and 1."],
  [{ connected: true }, "a-b c-d", false, "No path leads from a to c."],
  [{ bipartite: true }, "K3", false, "is an odd cycle."],
  [{ planar: false }, "petersen", true, "as a minor."],
  [{ faces: "3" }, "a-b-c-a d-e-f-d", true, "has 3"],
  [{ faces: "at least 1" }, "K5", false, "not planar"],
  [{ girth: "5" }, "petersen", true, "of length 5."],
  [{ girth: "5" }, "P4", false, "no cycle"],
  [{ girth: "at least 5" }, "P4", true, "no cycle"],
  [{ clique: "2" }, "wheel-5", false, "A largest clique is"],
  [{ chromatic: "3" }, "grotzsch", false, "Its chromatic number is 4."],
])("checks %j on %s", (options, graph, met, says) => {
  const [condition] = conditionsOf(options);
  expect(check(graphOf(graph), condition)).toMatchObject({
    met,
    says: expect.stringContaining(says),
  });
});

it("measures graphs as other programs do", () => {
  for (const { graph6, chromatic, clique } of fixtureLines("graphs/known.jsonl")) {
    const graph = fromGraph6(graph6);
    expect([MEASURES.chromatic(graph).value, MEASURES.clique(graph).value]).toEqual([
      chromatic,
      clique,
    ]);
  }
});

it("accepts any graph that meets the conditions, and says why another fails", async () => {
  const start = await begin(construct, construct.examples["no-k4"]);
  expect(after(start, drawing("moser-spindle"), { type: "claim" }).solved).toBe(true);
  const wrong = after(start, drawing("K4"), { type: "claim" });
  expect(wrong.verdict).toMatchObject({
    status: "open",
    why: expect.stringContaining("clique number at most 3"),
  });
  expect(finish(wrong).help.wrong).toBe(1);
  expect(finish(wrong).solved).toBe(true);
  expect(finish(start.after(drawing("petersen"))).solved).toBe(true);
});

it("keeps the names of a typed graph, and tells what happened to it", async () => {
  const start = await begin(construct, { degrees: 2, example: "C4" });
  const typed = start.after({ ...drawing("x-y y-z"), labels: ["x", "y", "$z$"] });
  expect(typed.after({ type: "add-edge", edge: [0, 2] }).narration).toBe(
    "The edge x–\\$z\\$ was added. The graph then met 1 of 1 condition.",
  );
  expect(() => start.after({ ...drawing("K3"), labels: ["x"] })).toThrow(/one name/);
});

it("charges once for a hint that is the same in any position", async () => {
  const { state } = await begin(construct);
  expect(construct.hints(state).map(({ topic }) => topic)).toEqual(["size", "degrees", undefined]);
});

it("takes its example from a file", async () => {
  const play = await begin(
    construct,
    { src: "a.dot", girth: 3 },
    { "a.dot": "graph { a -- b -- c -- a }" },
  );
  expect(finish(play).state.sketch.edges).toHaveLength(3);
});

it.each([
  [{ planar: true, example: "K5" }, /“planar”: the example fails/],
  [{ planar: true }, /give one graph/],
  [{ vertices: "6-4", example: "K5" }, /a number, or a range/],
  [{ example: "C31" }, /at most 30 vertices/],
])("refuses the options %j", (options, message) =>
  expect(begin(construct, options)).rejects.toThrow(message),
);
