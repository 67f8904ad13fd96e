import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { planarity } from "../../../src/activities/planarity/index.ts";
import { writeProof } from "../../../src/activities/planarity/proof.ts";
import { METHODS } from "../../../src/activities/planarity/state.ts";
import { readWalk } from "../../../src/activities/planarity/walk-text.ts";
import { faults } from "../../../src/math/graphs/drawing.ts";
import { isPlanar } from "../../../src/math/graphs/planarity/is-planar.ts";
import { components } from "../../../src/math/graphs/search.ts";
import { range } from "../../../src/math/lists.ts";
import { after, ample, begin, finish, inVersion } from "../../support/playing.ts";

const claim = (method) => ({ type: "claim", method });
const bound = (vertices, edges, girth) => ({
  ...claim("edge-bound"),
  counts: { vertices, edges, girth },
});
const arrange = (...positions) => ({ type: "arrange", side: "drawing", positions });
const on = (graph, options = {}) => begin(planarity, { graph, ...options });

describe("a claim is refused, with its reason, for", () => {
  it.each([
    [
      "K5 on a line",
      "K5",
      [arrange(...range(5).map((i) => [100 * i, 100])), claim("drawing")],
      /lies on the edge/,
    ],
    [
      "stacked vertices",
      "K5",
      [arrange(...range(5).map(() => [7, 7])), claim("drawing")],
      /same point/,
    ],
    [
      "a vertex on an edge",
      "a-b c-d",
      [arrange([0, 0], [20, 20], [10, 10], [50, 0]), claim("drawing")],
      /c lies on the edge a–b/,
    ],
    ["the prism as K3,3", "prism", [claim("minor")], /another graph/],
    ["the edge bound on a single edge", "a-b", [bound(2, 1, 3)], /needs a cycle/],
    ["the edge bound where it is not broken", "wagner", [bound(8, 12, 4)], /at most 12 edges/],
    [
      "a triangle with only one face",
      "K3",
      [{ type: "add-face", walk: [0, 1, 2] }, claim("faces")],
      /outside is a face/,
    ],
  ])("%s", async (_, graph, moves, why) => {
    const { verdict, help } = after(await on(graph), ...moves);
    expect(help.wrong).toBe(1);
    expect(verdict.status).toBe("open");
    expect(verdict.why).toMatch(why);
  });
});

describe("proofs", () => {
  it("accepts the Petersen graph with its spokes contracted, and writes that out", async () => {
    const spokes = range(5).map((v) => ({ type: "contract", edge: [v + 5, v] }));
    const play = after(await on("petersen"), ...spokes, claim("minor"));
    expect(play.solved).toBe(true);
    expect(writeProof(play.state).join(" ")).toContain("{a, f}, {b, g}, {c, h}, {d, i} and {e, j}");
  });

  it("uses the girth in the edge bound", async () => {
    expect(after(await on("petersen"), bound(10, 15, 5)).verdict.why).toMatch(
      /girth 5 has at most 13 edges/,
    );
  });

  it("keeps each side’s progress apart", async () => {
    const start = await on("petersen");
    const play = after(
      start,
      { type: "delete-vertex", vertex: 0 },
      { type: "move", side: "drawing", vertex: 0, to: [5, 5] },
      { type: "restore", steps: 0 },
    );
    expect(play.state.minor).toEqual(start.state.minor);
    expect(play.state.positions.drawing[0]).toEqual([5, 5]);
  });

  it("refuses a method that has not been taught, and a puzzle that the methods cannot settle", async () => {
    const play = await on("K5", { methods: "minor" });
    expect(() => play.after(claim("edge-bound"))).toThrow(/another kind of proof/);
    await expect(on("K5", { methods: "drawing" })).rejects.toThrow(/not planar/);
  });

  it.each(METHODS)("can be found by %s alone", async (methods) => {
    for (const seed of range(25)) {
      const play = finish(await begin(planarity, { methods, seed, size: 6 + (seed % 9) }));
      expect(play.solved).toBe(true);
      expect(writeProof(play.state).join(" ")).not.toMatch(/undefined|NaN/);
    }
  });
});

describe("the edge bound", () => {
  it.each([
    [9, 15, 5],
    [10, 16, 5],
    [10, 15, 4],
    [10, 15, 6],
    [0, 0, 0],
  ])(
    "with n = %i, m = %i and g = %i is a wrong answer for Petersen, and is told no number",
    async (...counts) => {
      const play = after(await on("petersen"), bound(...counts));
      expect([play.solved, play.help.wrong]).toEqual([false, 1]);
      expect(play.verdict.why).toMatch(/^At least one of your three numbers is wrong\D*$/);
    },
  );

  it("needs the student’s counts, except in an attempt from version 1", async () => {
    const start = await on("petersen");
    expect(() => start.after(claim("edge-bound"))).toThrow(/needs your counts/);
    expect(inVersion(start, 1).after(claim("edge-bound")).solved).toBe(true);
  });

  it("gets no count from another message", async () => {
    const start = await on("heawood");
    expect(start.after(claim("minor")).verdict.why).not.toMatch(/14|21/);
    expect(start.after({ type: "delete-edge", edge: [0, 1] }).narration).toBe(
      "The edge a–b was deleted.",
    );
  });
});

it("tells each move in the past tense, and writes the result before its proof", async () => {
  for (const methods of METHODS) {
    let play = await begin(planarity, { methods });
    for (const move of planarity.solve(play.state, ample()).moves) {
      play = play.after(move);
      expect(play.narration).toMatch(/^The .* (was|were) .*\.$/);
    }
    expect(play.help.wrong ?? 0).toBe(0);
    const result = isPlanar(play.state.graph) ? "planar" : "not planar";
    expect(writeProof(play.state)[0]).toBe(`The graph G is ${result}.`);
  }
});

describe("hints", () => {
  it("charge once for whether the graph is planar, wherever its vertices are", async () => {
    const start = await on("K5");
    const topic = (play) => planarity.hints(play.state)[0].topic;
    expect(topic(start.after({ type: "move", side: "minor", vertex: 0, to: [5, 5] }))).toBe(
      "whole graph",
    );
    expect(topic(start.after({ type: "delete-vertex", vertex: 0 }))).toBeUndefined();
  });

  it("notice the deletion that made the minor planar", async () => {
    const play = after(await on("K5"), { type: "delete-edge", edge: [0, 1] });
    expect(planarity.hint(play.state, "track", ample()).text).toMatch(
      /last deletion made it planar/,
    );
  });

  it("lead to a proof when each move is followed, from any position", async () => {
    const follows = async (seed, deleted) => {
      let play = after(await begin(planarity, { seed, size: 9, kind: "boundary" }), {
        type: "delete-vertex",
        vertex: deleted,
      });
      for (let i = 0; i < 60 && !play.solved; i++) {
        play = play.after(planarity.hint(play.state, "move", ample()).move);
      }
      return play.solved;
    };
    await fc.assert(fc.asyncProperty(fc.nat(), fc.nat(8), follows), { numRuns: 20 });
  });
});

describe("a generated graph", () => {
  it("is connected, of its size and kind, and starts with a crossing", async () => {
    const holds = async (seed, size, kind) => {
      const { graph } = (await begin(planarity, { seed, size, kind })).state;
      expect([graph.order, components(graph).length]).toEqual([size, 1]);
      if (kind.endsWith("planar")) expect(isPlanar(graph)).toBe(kind === "planar");
      expect([...faults(graph, graph.positions)].some((fault) => fault.kind === "crossing")).toBe(
        true,
      );
    };
    const kinds = fc.constantFrom("any", "planar", "non-planar", "boundary");
    await fc.assert(fc.asyncProperty(fc.nat(), fc.integer({ min: 5, max: 40 }), kinds, holds));
  });

  it("is refused where none can exist", async () => {
    await expect(begin(planarity, { size: 10, density: 0.9, kind: "planar" })).rejects.toThrow(
      /density/,
    );
  });
});

it("reads a face however it is typed", () => {
  for (const text of ["abc", "a-b-c", "A, B, C", " a → b → c "]) {
    expect(readWalk(["a", "b", "c"], text)).toEqual({ walk: [0, 1, 2] });
  }
  expect(readWalk(["1", "2", "12"], "12 1 2").walk).toEqual([2, 0, 1]);
  expect(readWalk(["a"], "a z").unknown).toBe("z");
});
