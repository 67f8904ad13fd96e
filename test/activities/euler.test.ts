import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { euler } from "../../src/activities/euler/index.ts";
import { proofIn } from "../../src/activities/kit/certificate/play.ts";
import { givenOf } from "../../src/activities/kit/certificate/state.ts";
import { writeEdgeList } from "../../src/math/graphs/formats/dashes.ts";
import { range } from "../../src/math/lists.ts";
import { networks } from "../support/graphs.ts";
import { after, ample, begin, finish } from "../support/playing.ts";

/** By trying every walk. */
function hasTrail({ labels, links }, closed) {
  const extend = (start, here, left) =>
    left.length === 0
      ? !closed || here === start
      : left.some(({ ends: [u, v], arrow }, i) => {
          const rest = left.toSpliced(i, 1);
          return (
            (u === here && extend(start, v, rest)) ||
            (v === here && !arrow && extend(start, u, rest))
          );
        });
  return labels.some((_, start) => extend(start, start, links));
}

const subsets = (order) =>
  range(2 ** order).map((bits) => range(order).filter((v) => (bits >> v) & 1));

const puzzles = fc
  .tuple(networks(5), fc.boolean(), fc.boolean())
  .filter(([{ links }]) => links.length > 0)
  .map(([network, arrow, closed]) => ({
    network: { ...network, links: network.links.slice(0, 7).map(({ ends }) => ({ ends, arrow })) },
    closed,
  }));

const taps = (play, labels) =>
  after(
    play,
    ...[...labels].map((label) => ({
      type: "mark",
      tool: "trail",
      vertex: play.state.network.labels.indexOf(label),
    })),
  );
const CLAIM = { type: "claim", claim: "trail" };
const BOW_TIE = "a-b-c-a c-d-e-c";

it("finds a trail exactly when there is one, and accepts no obstacle then", async () => {
  const property = fc.asyncProperty(puzzles, async ({ network, closed }) => {
    const start = await begin(euler, { graph: writeEdgeList(network), closed });
    const truth = hasTrail(network, closed);
    const key = euler.report(start.posed.puzzle, ample());
    expect("trail" in key).toBe(truth);
    expect(start.after({ type: "prove", ...key }).solved).toBe(true);
    expect(finish(start).solved).toBe(true);
    const isRefuted = ["odd", "unbalanced", "apart"].some((field) =>
      subsets(network.labels.length).some(
        (set) => start.after({ type: "prove", [field]: set }).solved,
      ),
    );
    expect(isRefuted).toBe(!truth);
  });
  await fc.assert(property, { numRuns: 250 });
});

it("generates each answer when asked, at every size", async () => {
  for (const size of [5, 6, 7, 8, 13, 30]) {
    for (const seed of range(16)) {
      const [closed, directed, possible] = [1, 2, 4].map((bit) => (seed & bit) > 0);
      const kind = possible ? "possible" : "impossible";
      const { posed } = await begin(euler, { size, seed, closed, directed, kind });
      expect(posed.puzzle.network.labels).toHaveLength(size);
      expect("trail" in euler.report(posed.puzzle, ample())).toBe(possible);
    }
  }
});

describe("a student who gets stuck", () => {
  it("splices in a detour", async () => {
    const stuck = taps(await begin(euler, { graph: BOW_TIE, closed: true }), "abca");
    expect(stuck.narration).toBe("The trail went on to a, and is stuck there.");
    const away = taps(stuck, "cd");
    expect(() => away.after(CLAIM)).toThrow("First bring your detour back to c.");
    expect(taps(away, "ec").after(CLAIM).state.work.trail).toEqual({
      start: 0,
      trail: [0, 1, 3, 4, 5, 2],
    });
  });

  it("is shown the detour, and not told to start again", async () => {
    const stuck = taps(await begin(euler, { graph: BOW_TIE }), "abca");
    expect(euler.hint(stuck.state, "step", ample()).move).toEqual({
      type: "mark",
      tool: "trail",
      vertex: 2,
    });
  });

  it("finishes a detour by typing, and keeps the rest of the trail", async () => {
    const { state } = taps(await begin(euler, { graph: BOW_TIE }), "abcacd");
    const [tool] = euler.spec.claims.trail.evidence;
    expect(tool.write(givenOf(state), state.work.trail)).toBe("a b c d … c a");
    for (const text of ["a b c d e c … c a", "a b c d e … c a", "ab bc cd de ec ca"]) {
      expect(tool.read(givenOf(state), text)).toEqual({ start: 0, trail: [0, 1, 3, 4, 5, 2] });
    }
  });

  it("is not told to bring back a detour that cannot come back", async () => {
    const stuck = taps(await begin(euler, { graph: `${BOW_TIE} a-f` }), "bafacdecb");
    expect(() => stuck.after(CLAIM)).toThrow("The detour cannot get back to a.");
  });

  it("can give a detour up", async () => {
    const stuck = taps(await begin(euler, { graph: BOW_TIE }), "abca");
    expect(taps(stuck, "cc").state.work).toEqual(stuck.state.work);
  });
});

it.each([
  [{ start: 0, trail: [0, 1, 2] }, "Your trail leaves out 3 edges."],
  [{ start: 0, trail: [0, 0] }, "You have given the edge a–b twice."],
  [{ start: 0, trail: [1] }, "The edge b–c does not lead on from a."],
  [{ start: 0, trail: [17] }, "There is no edge number 17."],
  [{ odd: [2] }, "The vertex c has degree 4, which is even."],
  [{ apart: [0, 1] }, "The edge b–c joins your piece to the rest."],
  [{ apart: [0, 1, 2, 3, 4] }, "Every edge is in your piece."],
  [
    { start: 0, trail: [0, 1, 3, 4, 5, 2], odd: [0] },
    "The evidence must be start with trail, odd, unbalanced or apart.",
  ],
])("counts %j as wrong, and says why", async (evidence, why) => {
  const tried = (await begin(euler, { graph: BOW_TIE })).after({ type: "prove", ...evidence });
  expect(tried.verdict).toEqual({ status: "open", score: 0, why });
  expect(tried.help.wrong).toBe(1);
});

it("does not count an empty board, or the same check twice", async () => {
  const start = await begin(euler, { graph: BOW_TIE });
  expect(() => start.after(CLAIM)).toThrow("There is nothing to check yet.");
  expect(after(taps(start, "ab"), CLAIM, CLAIM).help.wrong).toBe(1);
});

it("knows Königsberg's four odd banks", async () => {
  const start = await begin(euler, { graph: "Königsberg" });
  expect(start.after({ type: "prove", odd: [0, 1] }).solved).toBe(false);
  // No graph has exactly three.
  expect(proofIn(euler.spec, start.after({ type: "prove", odd: [1, 2, 3] }).state).at(-1)).toMatch(
    /^But at least 3 vertices have odd degree/,
  );
  expect(start.after({ type: "prove", odd: [1, 2, 3] }).verdict.why).toBe(
    "No trail uses every edge.",
  );
});

it.each([
  [{ graph: "a->b b-c" }, "Some edges have arrows and some have none"],
  [{ graph: "K1" }, "no edge"],
  [{ graph: "K4", kind: "possible" }, "it cannot go with “graph”"],
])("refuses %j", async (options, message) => {
  await expect(begin(euler, options)).rejects.toThrow(message);
});
