/** What the certificate activities generate, what they refuse, and their answers beside NetworkX's. */
import { expect, it } from "vitest";
import { REGISTRY } from "../../../src/components/registry.ts";
import { stepBudget } from "../../../src/math/budget.ts";
import { degrees } from "../../../src/math/graphs/graph.ts";
import { range } from "../../../src/math/lists.ts";
import { dot } from "../../support/certificates.ts";
import { ample, begin, finish, fixtureLines } from "../../support/playing.ts";

const start = async (name, options) => begin((await REGISTRY[name]()).subject, options);
const keyOf = ({ rules, posed }, budget = ample()) => rules.report(posed.puzzle, budget);

const isFull = (key) => 2 * key.matching.length >= key.vertices.length - 1;

it.each([
  ["hamilton", {}, [7, 8, 11, 30], (key) => "cycle" in key],
  ["hamilton", { closed: false }, [7, 8, 11, 30], (key) => "cycle" in key],
  ["isomorphism", {}, [6, 7, 9, 14], (key) => key.isomorphic],
  ["spanning-tree", {}, [5, 6, 30], (key) => "tree" in key],
  ["shortest-path", {}, [6, 7, 30], (key) => "path" in key],
  ["shortest-path", { directed: true }, [6, 7, 30], (key) => "path" in key],
  ["matching", {}, [10, 11, 24], isFull],
  ["matching", { bipartite: false }, [10, 11, 24], isFull],
])("%s %j generates each answer when asked", async (name, options, sizes, isYes) => {
  for (const size of sizes) {
    for (const seed of range(8)) {
      const kind = seed % 2 ? "possible" : "impossible";
      const key = keyOf(await start(name, { ...options, size, seed, kind }));
      expect([key.proved, key.vertices.length, isYes(key)]).toEqual([
        true,
        size,
        kind === "possible",
      ]);
    }
  }
});

it.each([
  ["flow", [5, 6, 20]],
  ["poset", [6, 7, 24]],
])("%s generates at every size", async (name, sizes) => {
  for (const size of sizes)
    expect(finish(await start(name, { size })).state.positions).toHaveLength(size);
});

it("a generated pair shares its degrees", async () => {
  for (const seed of range(10)) {
    const key = keyOf(await start("isomorphism", { seed, kind: "impossible" }));
    const [first, second] = [key, key.other].map(({ edges }) =>
      degrees({ order: 8, edges }).sort(),
    );
    expect(first).toEqual(second);
  }
});

it.each([
  ["spanning-tree", { graph: "a-b:1 b-c" }, "The edge b–c has no weight."],
  ["spanning-tree", { from: "a" }, "only Prim’s algorithm has a start"],
  ["shortest-path", { graph: "a-b:-1" }, "has a negative length and no arrow"],
  ["shortest-path", { graph: "a->b:-1", method: "dijkstra" }, "Dijkstra’s algorithm may fail"],
  ["shortest-path", { graph: "York-Leeds", to: "Leed" }, "there is no vertex called “Leed”"],
  ["flow", { graph: "a->b:-1" }, "has a negative capacity"],
  ["flow", { graph: "a->b", to: "a" }, "the sink must not be the source"],
  ["poset", { graph: "z->a a->b b->c c->a" }, /its arrows go round: (\w) → \w → \w → \1/],
  ["poset", { graph: "a-b" }, "has no arrow"],
  ["poset", { graph: "subsets-9" }, "from 1 to 6"],
  ["isomorphism", { other: "K4" }, "it needs “graph” or “src”"],
  ["isomorphism", { graph: "K4", kind: "impossible" }, "no other graph with these degrees"],
])("%s refuses %j", (name, options, message) =>
  expect(start(name, options)).rejects.toThrow(message),
);

it("a method that cannot settle the graph is known to be impossible", async () => {
  const { rules, state } = await start("hamilton", { graph: "petersen", methods: "cycle cut" });
  expect(rules.solve(state, ample()).status).toBe("impossible");
});

it.each(["hamilton", "isomorphism", "flow", "poset"])(
  "%s says so when it runs out of time",
  async (name) => {
    expect(keyOf(await start(name, {}), stepBudget(0)).proved).toBe(false);
  },
);

it("weights are exact", async () => {
  const tie = await start("shortest-path", { graph: "s-a:0.1 a-t:0.2 s-t:0.3" });
  const proved = tie.after({ type: "prove", path: [0, 1, 2], distances: [0, 0.1, "3/10"] });
  expect(proved.verdict.why).toBe("The distance from s to t is 0.3.");
});

// The answers were worked out by bench/baselines/networks.py.
it("every solver agrees with NetworkX, and its key passes the judge", async () => {
  for (const { activity, order, links, other, answer } of fixtureLines("networks.jsonl")) {
    const arrow = ["shortest-path", "flow", "poset"].includes(activity);
    const written = (edges) =>
      dot({
        labels: range(order).map((v) => `v${v}`),
        links: edges.map(([u, v, weight]) => ({ ends: [u, v], arrow, weight })),
      });
    const play = await start(activity, {
      graph: written(links),
      ...(other && { other: written(other) }),
    });
    const key = keyOf(play);
    const { status, why } = play.after({ type: "prove", ...key }).verdict;
    const found = other
      ? key.isomorphic
      : Number(/ (\d+)(?: edges?)?\.$/.exec(why)?.[1] ?? Number.NaN);
    expect([activity, status, found]).toEqual([activity, "solved", answer ?? Number.NaN]);
  }
});
