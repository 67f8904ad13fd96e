import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { flood as activity } from "../../../src/activities/flood/index.ts";
import { namedLevel } from "../../../src/activities/flood/levels.ts";
import { lowerBounds } from "../../../src/math/flood/bounds.ts";
import { readLevel } from "../../../src/math/flood/formats/read.ts";
import { coloursOf, flood, regionGraph } from "../../../src/math/flood/regions.ts";
import { fewestMoves } from "../../../src/math/flood/solver/solve.ts";
import { range } from "../../../src/math/lists.ts";
import { fencesIn } from "../../support/chapters.ts";
import { levels, plainOptimum } from "../../support/flooding.ts";
import { ample, begin, reading } from "../../support/playing.ts";

const regionsOf = async (name) => regionGraph(await namedLevel(name, reading()));
const parOf = (graph, options) => fewestMoves(graph, ample(), options).moves.length;
const everyMove = (graph) =>
  range(graph.order).flatMap((vertex) => coloursOf(graph).map((colour) => [vertex, colour]));

describe("the chapter is right that", () => {
  const connected = levels
    .map(regionGraph)
    .filter((graph) => lowerBounds(graph).islands.length === 1);

  it("no move lowers any of the three bounds by more than one", () => {
    const property = fc.property(connected, (graph) => {
      const before = lowerBounds(graph);
      for (const move of everyMove(graph)) {
        const after = lowerBounds(regionGraph(flood(graph, move)));
        for (const bound of ["byColours", "byDiameter", "byRadius"]) {
          expect(after[bound]).toBeGreaterThanOrEqual(before[bound] - 1);
        }
      }
    });
    fc.assert(property, { numRuns: 60 });
  });

  it("(c − 1)r moves are enough", () => {
    const property = fc.property(connected, (graph) => {
      const { byColours, byRadius } = lowerBounds(graph);
      expect(plainOptimum(graph)).toBeLessThanOrEqual(byColours * byRadius);
    });
    fc.assert(property, { numRuns: 60 });
  });

  it("the frog's middle wins the target, and the bull's-eye loses it", async () => {
    const play = await begin(activity, fencesIn("flooding").target);
    const { regions, level } = play.state;
    const wins = (from, cell) =>
      from.solved ||
      (!from.over &&
        coloursOf(level)
          .filter((colour) => colour !== from.state.cells.colours[cell])
          .some((colour) => wins(from.after([cell, colour]), cell)));
    const [{ centre }] = lowerBounds(regions).islands;
    const eye = 10 * 10 + 4;
    expect(regions.edges.filter((edge) => edge.includes(regions.regionOf[eye]))).toHaveLength(1);
    expect([wins(play, regions.members[centre][0]), wins(play, eye)]).toEqual([true, false]);

    const lost = play.after([eye, 1]).after([eye, 3]);
    expect([lost.verdict.status, lost.undo().help.wrong]).toEqual(["lost", 1]);
  });

  it("only the radius rules out three moves on the snowflake", async () => {
    const bounds = lowerBounds(await regionsOf("snowflake"));
    expect(bounds).toMatchObject({ byColours: 3, byDiameter: 2, byRadius: 4 });
  });

  it("the board of two colours has no move to spare", () => {
    const chapter = readFileSync("src/chapters/flooding.md", "utf8");
    const [, board, limit] = /id: find-a-centre\nboard: (\S+)\n.*\nlimit: (\d+)/.exec(chapter);
    expect(parOf(readLevel(board, "squares"))).toBe(Number(limit));
  });

  it("every greedy first move on the carousel misses par", async () => {
    const graph = await regionsOf("carousel");
    const positions = everyMove(graph).map((move) => regionGraph(flood(graph, move)));
    const fewest = Math.min(...positions.map(({ order }) => order));
    const greedy = positions.filter(({ order }) => order === fewest);
    expect(Math.min(...greedy.map((position) => 1 + parOf(position)))).toBe(parOf(graph) + 1);
  });

  it("the bounds fall well short on the rose window", async () => {
    const level = await namedLevel("rose-window", reading());
    expect([lowerBounds(regionGraph(level)).best, level.par]).toEqual([5, 9]);
  });

  it("the bridge takes two moves, or three from one region", async () => {
    const graph = await regionsOf("bridge");
    expect([parOf(graph), parOf(graph, { oneRegion: true })]).toEqual([2, 3]);
  });

  it("a chessboard has par 8", () => {
    expect(parOf(readLevel("ABABABAB/BABABABA/".repeat(4), "squares"))).toBe(8);
  });
});
