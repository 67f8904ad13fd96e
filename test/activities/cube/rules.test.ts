import { readFileSync } from "node:fs";
import { cuss } from "cuss";
import naughty from "naughty-words";
import { describe, expect, it } from "vitest";
import { cube } from "../../../src/activities/cube/index.ts";
import { readWordList } from "../../../src/math/cube/word-list.ts";
import { fencesIn } from "../../support/chapters.ts";
import { after, ample, begin, finish, fixture } from "../../support/playing.ts";

const SIX = "ring node edge tree path cube";
const distanceOf = (play) => cube.report(play.posed.puzzle, ample()).distance;

describe.each(["classic", "words", "strict"])("the %s game", (mode) => {
  it.each([
    ["htm", 1],
    ["htm", 6],
    ["htm", 11],
    ["qtm", 2],
    ["qtm", 14],
  ])("is scrambled exactly: %s, depth %i", async (metric, depth) => {
    expect(distanceOf(await begin(cube, { mode, metric, depth }))).toBe(depth);
  });

  it("has hints that count down to solved, however the cube is held", async () => {
    let play = after(await begin(cube, { mode, depth: 5 }), "x", "y'");
    for (const left of [5, 4, 3, 2, 1]) {
      const distance = cube.hint(play.state, "distance", ample());
      expect(distance).toEqual({ text: expect.stringContaining(`is ${left} turn`) });
      play = play.after(cube.hint(play.state, "move", ample()).move);
    }
    expect(play.verdict.why).toMatch(/^Solved in 5 turns.* No solution is shorter\.$/);
  });
});

it("puts the goal words no further away than the depth, though other words count", async () => {
  for (const seed of [1, 2, 3]) {
    const { puzzle } = (await begin(cube, { language: "es", depth: 3, seed })).posed;
    expect(cube.report({ ...puzzle, mode: "classic" }, ample()).distance).toBe(3);
  }
});

it("deals again until Spanish words leave room for the deepest scramble", async () => {
  for (const seed of ["a", "b", "c"]) {
    expect(distanceOf(await begin(cube, { language: "es", depth: 11, seed }))).toBe(11);
  }
});

describe("an author's cube", () => {
  it("has their six words, in order", async () => {
    for (const words of [SIX, SIX.split(" "), JSON.stringify(SIX.split(" "))]) {
      const { state } = await begin(cube, { words });
      expect([state.mode, state.words.join(" ")]).toEqual(["words", SIX.toUpperCase()]);
    }
  });

  it("is solved by words that were not dealt, but only if the dictionary is on", async () => {
    // One turn short of the dealt state, each side has the top row of the side on its left.
    const options = { words: "stop mire cand boll fald wish", scramble: "U2" };
    expect((await begin(cube, options)).after("U").verdict.why).toContain("FARE, MIND, CALL, BOLD");
    expect((await begin(cube, { ...options, language: "none" })).after("U").solved).toBe(false);
  });

  it("deals from a stored vocabulary", async () => {
    const files = { "words.txt": fixture("formats/cube-words.txt") };
    const play = await begin(cube, { vocabulary: "words.txt" }, files);
    expect(readWordList(files["words.txt"])).toEqual(expect.arrayContaining(play.state.words));
    expect(finish(play).solved).toBe(true);
  });

  it("takes a stored file of scrambles", async () => {
    const files = { "week.txt": fixture("formats/cube-scrambles.txt") };
    const { inputs } = (await begin(cube, { src: "week.txt" }, files)).posed;
    expect(cube.separate(inputs).map(({ scrambles }) => scrambles[0].join(" "))).toEqual([
      "R U R' U'",
      "F2 R' U2",
      "R U R' D R U' R' D'",
    ]);
  });

  it.each([
    [{ depth: 12 }, "no state is more than 11 turns"],
    [{ depth: 0 }, "“depth”"],
    [
      { words: "stop pots tops spot post opts", depth: 11 },
      /with STOP .*no state is more than \d+ turns/,
    ],
    [{ words: "stop pots tops spot post opts toot", depth: 11 }, /no state is more than \d+ turns/],
    [{ words: "aaaa aaaa aaaa aaaa aaaa aaaa" }, "more than the limit of 100,000 states"],
    [{ words: "ring node edges tree path cube" }, "“edges” has 5 letters"],
    [{ words: "ring node" }, "2 words, and a cube needs six"],
    [{ vocabulary: "bad.txt" }, "bad.txt, line 2: “k3”"],
    [{ language: "de" }, "no word list for “de”"],
    [{ language: "none" }, "a cube needs six"],
    [{ mode: "classic", words: SIX }, "the classic cube has no words"],
    [{ scramble: "R", depth: 2 }, "cannot be given together"],
    [{ scramble: "R L'" }, "leaves the cube solved"],
  ])("refuses %j", async (options, why) => {
    await expect(begin(cube, options, { "bad.txt": "tree\nk3" })).rejects.toThrow(why);
  });
});

describe.each(["en", "fr", "es"])("the dictionary %s", (language) => {
  const words = (folder) =>
    readWordList(readFileSync(`data/cube/${folder}/${language}.txt`, "utf8"));

  it("has plenty to deal, nothing from the block list, and a licence", () => {
    const all = [...words("everyday"), ...words("rarer")];
    expect(words("everyday").length).toBeGreaterThan(200);
    expect(all.filter((word) => naughty[language].includes(word.toLowerCase()))).toEqual([]);
    expect(readFileSync("data/cube/LICENCES.txt", "utf8")).toContain(`${language}.txt: from`);
  });
});

it("deals no English word that could be taken for an offensive one", () => {
  const dealt = readWordList(readFileSync("data/cube/everyday/en.txt", "utf8"));
  expect(dealt.filter((word) => Object.hasOwn(cuss, word.toLowerCase()))).toEqual([]);
});

it("scrambles the three corners by the sandbox's commutator, and tells a turn as past", async () => {
  const { "few-corners": sandbox, "three-corners": puzzle } = fencesIn("cube-group");
  expect(puzzle.scramble).toBe(sandbox.sequence);
  const play = await begin(cube, puzzle);
  expect(play.after("R").narration).toMatch(/^You turned the right face clockwise \(R\), leaving/);
  expect(after(play, ..."R U R' D R U' R' D'".split(" ")).solved).toBe(true);
});
