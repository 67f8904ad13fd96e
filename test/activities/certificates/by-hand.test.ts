/** Algorithms and proofs by cases, step by step. */
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { flow } from "../../../src/activities/flow/index.ts";
import { hamilton } from "../../../src/activities/hamilton/index.ts";
import { isomorphismActivity } from "../../../src/activities/isomorphism/index.ts";
import { givenOf, toolsOf } from "../../../src/activities/kit/certificate/state.ts";
import { matching } from "../../../src/activities/matching/index.ts";
import { shortestPath } from "../../../src/activities/shortest-path/index.ts";
import { spanningTree } from "../../../src/activities/spanning-tree/index.ts";
import { range } from "../../../src/math/lists.ts";
import { posed, wander, weighted } from "../../support/certificates.ts";
import { ample, begin, finish } from "../../support/playing.ts";

const vertices = ({ state }) => state.network.labels.map((_, vertex) => ({ vertex }));
const edges = ({ state }) => state.network.links.map((_, edge) => ({ edge }));
const toolOf = (activity, name) => toolsOf(activity.spec).find((tool) => tool.name === name);

function typing(play, text, name = "steps") {
  const evidence = toolOf(play.rules, name).read(givenOf(play.state), text);
  return play.after({ type: "lay", tool: name, ...evidence });
}

const RUNS = [
  ["Kruskal", spanningTree, { method: "kruskal" }, "steps", edges],
  ["Prim", spanningTree, { method: "prim" }, "steps", edges],
  [
    "Dijkstra",
    shortestPath,
    { method: "dijkstra" },
    "steps",
    (play) =>
      vertices(play).flatMap((tap) => [tap, ...range(8).map((value) => ({ ...tap, value }))]),
  ],
  [
    "a flow",
    flow,
    { method: "augmenting" },
    "steps",
    (play) => [...vertices(play), ...range(8).map((value) => ({ value }))],
  ],
  ["a matching", matching, { method: "augmenting" }, "steps", vertices],
];

describe.each(RUNS)("%s", (_, activity, options, name, marksAt) => {
  it("can be finished from wherever allowed steps lead, and is written as it is read", () => {
    const networks = fc.boolean().chain((arrow) => weighted(6, [1, 2], arrow));
    const property = fc.asyncProperty(networks, fc.nat(12), async (network, length) => {
      const { start } = await posed(activity, network, options);
      const play = wander(start, name, marksAt, length, length);
      const { moves } = activity.solve(play.state, ample());
      expect(moves.filter(({ type, tool }) => type === "clear" && tool === name)).toEqual([]);
      expect(finish(play)).toMatchObject({ solved: true, help: start.help });

      const [tool, given] = [toolOf(activity, name), givenOf(play.state)];
      const text = tool.write(given, play.state.work[name]);
      expect(tool.write(given, typing(start, text).state.work[name])).toBe(text);
    });
    return fc.assert(property, { numRuns: 60 });
  });

  it("is not got round by handing in its result", async () => {
    const key = activity.report((await begin(activity)).posed.puzzle, ample());
    expect((await begin(activity, options)).after({ type: "prove", ...key }).verdict.why).toBe(
      "This exercise asks for another method.",
    );
  });
});

const SQUARE = "a-b:1 b-c:2 c-d:1 a-d:2 a-c:3 d-e:4";
const ROADS = "s-a:2 s-b:7 a-b:3 b-t:1";
const PIPES = "s->a:1 s->b:1 a->b:1 a->t:1 b->t:1";

it.each([
  [spanningTree, SQUARE, "kruskal", "c-d, a-b, a-d, d-e", ""],
  [
    spanningTree,
    SQUARE,
    "kruskal",
    "a-b, b-c",
    "The edge c–d is lighter than b–c, and closes no cycle.",
  ],
  [
    spanningTree,
    SQUARE,
    "kruskal",
    "a-b, c-d, b-c, a-d",
    "The edge a–d would close a cycle, so it is passed over.",
  ],
  [
    spanningTree,
    SQUARE,
    "prim",
    "a-b, c-d",
    "Prim’s algorithm grows one tree, and c–d does not touch it yet.",
  ],
  [shortestPath, ROADS, "dijkstra", "s, b = 7, a = 2, a, b = 5", ""],
  [
    shortestPath,
    ROADS,
    "dijkstra",
    "s, a = 2, b = 7, b",
    "The vertex a has a smaller label than b",
  ],
  [
    shortestPath,
    ROADS,
    "dijkstra",
    "s, a = 2, b = 7, a, b = 7",
    "Add the edge’s length to the label of a.",
  ],
  [flow, PIPES, "augmenting", "s a b t = 1, s b a t = 1", ""],
  [flow, PIPES, "augmenting", "s b a", "runs the other way, and carries nothing"],
  [flow, PIPES, "augmenting", "s a t = 1, s a", "The edge between s and a is full."],
  [flow, PIPES, "augmenting", "s a t = 2", "as much as the step with least room"],
  [matching, "a-b b-c c-d", "augmenting", "a b c d", ""],
  [matching, "a-b b-c c-d", "augmenting", "b", "starts at an unmatched vertex"],
  [matching, "a-b b-c c-d b-e c-f", "augmenting", "a b e", "The path must alternate"],
])(
  "a typed run is taken, or told its flaw: case %#",
  async (activity, graph, method, text, why) => {
    const play = typing(await begin(activity, { graph, method }), text);
    expect(play.verdict.why).toContain(why);
    expect(play.help.wrong).toBe(why ? 1 : undefined);
  },
);

it("no steps by cases, however taken, refute a graph that has a tour or an isomorphism", async () => {
  const everything = (play) => [...vertices(play), ...edges(play), {}];
  const TRUE = [
    [hamilton, { graph: "prism" }],
    [hamilton, { graph: "K2,3", closed: false }],
    [hamilton, { graph: "a-b-c-a c-d-e-c", closed: false }],
    [isomorphismActivity, { graph: "path-4", other: "w-y-z-x" }],
  ];
  for (const [activity, options] of TRUE) {
    const start = await begin(activity, options);
    for (const seed of range(15)) {
      const play = wander(
        start,
        "cases",
        activity === hamilton ? everything : (at) => [...vertices(at), {}],
        seed,
        60,
      );
      expect(play.after({ type: "prove", cases: play.state.work.cases.taken }).solved).toBe(false);
    }
  }
});

it("Petersen's graph is refuted in a few cases", async () => {
  const { moves, state } = finish(await begin(hamilton, { graph: "petersen" }));
  expect(moves.length).toBeLessThanOrEqual(40);
  expect(state.work.cases.ends.length).toBeLessThanOrEqual(6);
});

it("cases tell apart two graphs that every invariant confuses", async () => {
  const torus = (steps) =>
    range(16)
      .flatMap((v) => steps.map(([x, y]) => `v${v}-v${((v + x) % 4) + 4 * (((v >> 2) + y) % 4)}`))
      .join(" ");
  const rooks = torus([
    [1, 0],
    [2, 0],
    [0, 1],
    [0, 2],
  ]);
  const shrikhande = torus([
    [1, 0],
    [0, 1],
    [1, 1],
  ]);
  const solved = finish(await begin(isomorphismActivity, { graph: rooks, other: shrikhande }));
  expect(solved.state.judged).toEqual({ claim: "cases" });
});
