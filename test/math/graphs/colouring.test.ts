import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { stepBudget } from "../../../src/math/budget.ts";
import { backtrack } from "../../../src/math/graphs/colouring/backtrack.ts";
import { assume, branch, close, stuckVertices } from "../../../src/math/graphs/colouring/cases.ts";
import { chromaticBounds } from "../../../src/math/graphs/colouring/chromatic.ts";
import { largestClique } from "../../../src/math/graphs/colouring/clique.ts";
import { extension } from "../../../src/math/graphs/colouring/colour-with.ts";
import { BLANK, greedy } from "../../../src/math/graphs/colouring/colouring.ts";
import { learningSearch } from "../../../src/math/graphs/colouring/learning.ts";
import { orderUsing } from "../../../src/math/graphs/colouring/orders.ts";
import { plantedGraph } from "../../../src/math/graphs/colouring/planted.ts";
import { finish, race } from "../../../src/math/graphs/colouring/search.ts";
import { shadowBound } from "../../../src/math/graphs/colouring/shadows.ts";
import {
  brooksException,
  maximumDegree,
  oddCycle,
} from "../../../src/math/graphs/colouring/theorems.ts";
import { connectedGraph } from "../../../src/math/graphs/generate.ts";
import { adjacency } from "../../../src/math/graphs/graph.ts";
import { namedGraph } from "../../../src/math/graphs/named.ts";
import { components } from "../../../src/math/graphs/search.ts";
import { range } from "../../../src/math/lists.ts";
import { seededRandom } from "../../../src/math/random.ts";
import { fromDashes, fromGraph6, graphs } from "../../support/graphs.ts";
import { ample, fixtureLines } from "../../support/playing.ts";

const KNOWN = fixtureLines("graphs/known.jsonl").map((row) => ({
  ...row,
  graph: fromGraph6(row.graph6),
}));

const isColouring = ({ order, edges }, colours, k) =>
  colours.length === order &&
  colours.every((c) => c >= 0 && c < k) &&
  edges.every(([u, v]) => colours[u] !== colours[v]);

/** Tries every colour for every vertex, with none of the code under test. */
function canColour(graph, k, fixed = [], sofar = []) {
  const v = sofar.length;
  if (graph.edges.some(([a, b]) => a < v && b < v && sofar[a] === sofar[b])) return false;
  const choices = fixed[v] >= 0 ? [fixed[v]] : range(k);
  return (
    v === graph.order || choices.some((colour) => canColour(graph, k, fixed, [...sofar, colour]))
  );
}

function mycielskian({ order, edges }) {
  const shadows = edges.flatMap(([u, v]) => [
    [u, order + v],
    [v, order + u],
  ]);
  return {
    order: 2 * order + 1,
    edges: [...edges, ...shadows, ...range(order).map((v) => [order + v, 2 * order])],
  };
}

describe("on graphs whose answers are known", () => {
  it("proves the chromatic number, and finds a largest clique", () => {
    for (const { name, graph, chromatic, clique } of KNOWN) {
      const found = chromaticBounds(graph, ample());
      expect([found.lower, found.upper, found.clique.length], name).toEqual([
        chromatic,
        chromatic,
        clique,
      ]);
      expect(isColouring(graph, found.colouring, chromatic), name).toBe(true);
    }
  });

  it.each([backtrack, learningSearch])("%o is exact by itself", (search) => {
    for (const { name, graph, chromatic } of KNOWN) {
      const neighbours = adjacency(graph);
      const clique = largestClique(neighbours, ample()).slice(0, 2);
      const run = (k) => finish(search(neighbours, k, clique), ample());
      expect(isColouring(graph, run(chromatic), chromatic), name).toBe(true);
      if (chromatic > 2) expect(run(chromatic - 1), name).toBe("none");
    }
  });

  it("finds an exception to Brooks’ theorem just when Δ + 1 colours are needed", () => {
    const apart = { graph: fromDashes("a-b-c-d-a-c b-d e-f e-g e-h"), chromatic: 4 };
    for (const { graph, chromatic } of [...KNOWN, apart]) {
      expect(brooksException(graph) !== undefined).toBe(chromatic > maximumDegree(graph));
      expect(oddCycle(graph) !== undefined).toBe(chromatic > 2);
    }
  });
});

it("gets the same from clause learning as from backtracking, on graphs that take many conflicts", () => {
  for (const seed of range(6)) {
    const graph = connectedGraph(42, 430, seededRandom(`learning ${seed}`));
    const neighbours = adjacency(graph);
    for (const k of [7, 8]) {
      const [learnt, tried] = [learningSearch, backtrack].map((search) =>
        finish(search(neighbours, k, []), ample()),
      );
      expect(tried === "none" ? learnt === "none" : isColouring(graph, learnt, k)).toBe(true);
    }
  }
});

it("never overstates Mycielski’s bound, and attains it on his graphs", () => {
  const property = fc.property(
    graphs(8),
    (graph) => !canColour(graph, shadowBound(adjacency(graph), ample()) - 1),
  );
  fc.assert(property, { numRuns: 400 });
  expect(
    chromaticBounds(range(3).reduce(mycielskian, namedGraph("grotzsch")), ample()),
  ).toMatchObject({ lower: 7, upper: 7 });
});

it("gives honest bounds when the budget runs out", () => {
  const graph = connectedGraph(120, 3500, seededRandom("hard"));
  const { lower, upper, colouring } = chromaticBounds(graph, stepBudget(100_000));
  expect(lower).toBeLessThan(upper);
  expect(isColouring(graph, colouring, upper)).toBe(true);
});

it("finishes a partial colouring just when that can be done", () => {
  const property = fc.property(
    graphs(8),
    fc.array(fc.integer({ min: -3, max: 2 }), { minLength: 8 }),
    (graph, given) => {
      const partial = given.slice(0, graph.order).map((colour) => Math.max(BLANK, colour));
      const found = extension(graph, partial, [0, 1, 2], ample());
      if (!canColour(graph, 3, partial)) return found === "none";
      return (
        isColouring(graph, found, 3) &&
        partial.every((colour, v) => colour === BLANK || colour === found[v])
      );
    },
  );
  fc.assert(property, { numRuns: 400 });
});

it("closes every case just when the colours are too few, wherever one branches", () => {
  const property = fc.property(
    graphs(8),
    fc.integer({ min: 1, max: 4 }),
    fc.string(),
    (graph, k, seed) => {
      const neighbours = adjacency(graph);
      const random = seededRandom(seed);
      let analysis = assume(graph.order, k);
      while (analysis?.colouring.includes(BLANK)) {
        const blank = range(graph.order).filter((v) => analysis.colouring[v] === BLANK);
        const stuck = stuckVertices(neighbours, analysis).length > 0;
        analysis = stuck
          ? close(neighbours, analysis)
          : branch(neighbours, analysis, random.pick(blank));
      }
      return analysis ? isColouring(graph, analysis.colouring, k) : !canColour(graph, k);
    },
  );
  fc.assert(property, { numRuns: 600 });
});

it("finds an order for just those numbers of colours that some order gives", () => {
  const orders = (items) =>
    items.length === 0
      ? [[]]
      : items.flatMap((v) => orders(items.filter((u) => u !== v)).map((rest) => [v, ...rest]));
  fc.assert(
    fc.property(graphs(6), (graph) => {
      const neighbours = adjacency(graph);
      const used = (order) => new Set(greedy(neighbours, order)).size;
      const possible = new Set(orders(range(graph.order)).map(used));
      return [1, 2, 3, 4, 5].every((k) => {
        const order = orderUsing(neighbours, k, ample());
        return possible.has(k) ? used(order) === k : order === "none";
      });
    }),
  );
});

it.each([
  [2, 2],
  [3, 2],
  [3, 3],
  [4, 3],
  [4, 4],
  [6, 5],
])("plants chromatic number %i with clique number %i", (chromatic, clique) => {
  for (const seed of range(20)) {
    const graph = plantedGraph(
      { order: 11, size: 10 + 2 * seed, chromatic, clique, planar: false },
      seededRandom(`${seed}`),
    );
    const found = chromaticBounds(graph, ample());
    expect([found.lower, found.upper, found.clique.length, components(graph).length]).toEqual([
      chromatic,
      chromatic,
      clique,
      1,
    ]);
  }
});

it("shares out a race's work, and holds back a runner that waits", () => {
  const done = { early: 0, slow: 0, late: 0 };
  function* working(name) {
    for (; ; done[name]++) yield 10;
  }
  const runners = [
    { search: working("early"), share: 1 },
    { search: working("slow"), share: 1 / 4 },
    { search: working("late"), share: 1, wait: 3000 },
  ];
  expect(finish(race(runners), stepBudget(6020))).toBe("unknown");
  expect(done).toEqual({ early: 400, slow: 100, late: 100 });
});

it("settles a sparse graph on which backtracking alone gets nowhere", () => {
  // Hajós' construction on K₄, over and over, needs four colours.
  const graph = range(25).reduce(({ order, edges }) => {
    const [[u, v], ...rest] = edges;
    const [a, b, c] = [order, order + 1, order + 2];
    const added = [
      [u, a],
      [u, b],
      [a, b],
      [a, c],
      [b, c],
      [c, v],
    ];
    return { order: order + 3, edges: [...rest, ...added] };
  }, namedGraph("K4"));
  const steps = 10_000_000;
  expect(finish(backtrack(adjacency(graph), 3), stepBudget(steps))).toBe("unknown");
  expect(chromaticBounds(graph, stepBudget(steps))).toMatchObject({ lower: 4, upper: 4 });
});
