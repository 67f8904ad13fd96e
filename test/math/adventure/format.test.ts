import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { analyse } from "../../../src/math/adventure/analyse.ts";
import { edited, editsBetween } from "../../../src/math/adventure/edits.ts";
import { readGame } from "../../../src/math/adventure/format/read.ts";
import { writeGame } from "../../../src/math/adventure/format/write.ts";
import { layOut } from "../../../src/math/adventure/layout.ts";
import { structuralFaults } from "../../../src/math/adventure/structure.ts";
import { InputError } from "../../../src/text/input-error.ts";
import { gameOf, smallFiles } from "../../support/adventures.ts";
import { fixture } from "../../support/playing.ts";

const SAMPLE = fixture("formats/adventure.yaml");
const changed = (from, to) => readGame(SAMPLE.replace(from, to));

describe("reading a game", () => {
  it("opens the stored sample, with its defaults", () => {
    const { game, notices } = readGame(SAMPLE);
    expect(notices).toEqual([]);
    expect(
      analyse(game)
        .win.map(({ location }) => game.nodes[location].name)
        .join(" "),
    ).toBe("home mint home mint home road city");
  });

  it("reads JSON indented by tabs, and any line ending", () => {
    const [file] = fc.sample(smallFiles, 1);
    expect(readGame(JSON.stringify(file, null, "\t")).game).toEqual(gameOf(file));
    for (const ending of ["\r\n", "\r"]) expect(changed(/\n/g, ending)).toEqual(readGame(SAMPLE));
  });

  it.each([
    ["to: city", "to: ctiy", /^line 13: there is no location called “ctiy”. Did you mean “city”/],
    ["provides: { coin", "provides: { gem", /^line 6: there is no object called “gem”/],
    ["{ coin: 2 }", "{ coin: -2 }", /^line 3: “coin” must be a count.*not “-2”/],
    ["{ coin: 2 }", "{ coin: 1.5 }", /^line 3: “coin” must be a count/],
    ["{ coin: 2 }", "{ coin: null }", /^line 3: “coin” must be a count/],
    ["start: true", "", /^line 4: there is no start/],
    ["goal: true", "", /^line 4: there is no goal/],
    ["goal: true", "gaol: true", /^line 8: there is no field “gaol” here/],
    [/(start|goal): true/g, "$&, at: [0, 0]", /^line 8: “home” is already in this cell/],
    ["exit: random", "exit: dice", /^line 7: “exit” must be choice or random/],
    ["both: true", "both: maybe", /^line 10: “both” must be true or false/],
    ["  city: {", "  home: {", /^line 8: “home” is given twice/],
    [", to: road", "", /^line 11: “to” needs one name. By rule 1/],
    ["to: road", "to: [road, city]", /^line 11: “to” needs one name/],
    ["requires: ticket", "requires: home", /^line 13: only an object can be required/],
    ["to: road }", "to: road", /^line 1[12]: this is not YAML or JSON/],
    [/.*/s, "a sentence", /^line 1: a game must be/],
    [/.*/s, "#".repeat(500_001), /at most 500,000 characters/],
  ])("gives the line and cause of a mistake in %s", (from, to, message) => {
    expect(() => changed(from, to)).toThrow(message);
  });

  it.each([
    [1, "to: road", "to: coin", 11, { part: "connection", index: 1 }],
    [2, "provides: { coin", "provides: { city", 6, { part: "link", index: 0 }],
    [2, "countable: true", "provides: ticket", 2, { part: "link", index: 2 }],
    [3, "exit: random", "provides: coin", 7, { part: "link", index: 2 }],
  ])("points at the link that breaks rule %i", (rule, from, to, line, part) => {
    const { game, notices } = changed(from, to);
    expect(structuralFaults(game)).toMatchObject([{ rule, ...part }]);
    expect(notices[0]).toMatch(new RegExp(`^Line ${line}: .* breaks rule ${rule}`));
  });

  it("answers any damage with a game or a message", () => {
    const scraps = fc.constantFrom(
      ..."{}[]:,-&*!|>#\"'\n\t ?%0",
      "*a",
      "&a ",
      "!!binary ",
      "<<: ",
      "---\n",
    );
    const damage = fc.array(fc.tuple(fc.nat(SAMPLE.length), fc.nat(12), scraps), { maxLength: 4 });
    const damaged = damage.map((cuts) =>
      cuts.reduce(
        (text, [at, cut, scrap]) => text.slice(0, at) + scrap + text.slice(at + cut),
        SAMPLE,
      ),
    );
    const nested = fc.constantFrom("[".repeat(5000), "{a: ".repeat(3000), "objects: &a {x: *a}");
    const outcome = (text) => {
      try {
        return readGame(text).game.nodes.length > 0;
      } catch (error) {
        return error instanceof InputError;
      }
    };
    fc.assert(fc.property(fc.oneof(damaged, fc.json(), fc.string()), outcome), { numRuns: 2000 });
    fc.assert(fc.property(nested, outcome), { numRuns: 8 });
  });
});

describe("writing a game", () => {
  it("gives text that reads as the same game", () => {
    const roundTrip = (file) => {
      const game = gameOf(file);
      expect(readGame(writeGame(game)).game).toEqual(game);
    };
    fc.assert(fc.property(smallFiles, roundTrip), { numRuns: 60 });
  });

  it("keeps any name as it is", () => {
    const awkward = fc.constantFrom(
      "__proto__",
      "null",
      "~",
      "no",
      "007",
      "a: b",
      "a\nb",
      "<b>",
      "-",
    );
    const names = fc.oneof(awkward, fc.string({ unit: "grapheme", maxLength: 9 }));
    const { game } = readGame(SAMPLE);
    fc.assert(
      fc.property(names, fc.nat(5), (name, index) => {
        fc.pre(name.trim() !== "");
        const renamed = edited(game, {
          type: "set-node",
          index,
          node: { ...game.nodes[index], name },
        });
        expect(readGame(writeGame(renamed)).game).toEqual(renamed);
      }),
      { numRuns: 300 },
    );
  });
});

describe("editing and laying out", () => {
  const { game } = readGame(SAMPLE);

  it("counts what changed, and not order or layout", () => {
    expect(editsBetween(game, layOut(game))).toBe(0);
    expect(editsBetween(game, changed("from: home, to: mint", "from: mint, to: home").game)).toBe(
      0,
    );
    expect(editsBetween(game, changed("both: true", "").game)).toBe(1);
    expect(editsBetween(game, changed("to: road", "to: city").game)).toBe(2);
    expect(editsBetween(game, edited(game, { type: "remove", part: "node", index: 1 }))).toBe(1);
  });

  it("gives each node a cell of its own, and leaves those that have one", () => {
    const { nodes } = layOut(changed("goal: true", "goal: true, at: [1, 0]").game);
    expect(new Set(nodes.map(({ at }) => at.join())).size).toBe(nodes.length);
    expect(nodes[3].at).toEqual([1, 0]);
  });
});
