import fc from "fast-check";
import { expect, it } from "vitest";
import { readLevel } from "../../../src/math/flood/formats/read.ts";
import { writeTextGrid } from "../../../src/math/flood/formats/text-grid.ts";
import { boardOf } from "../../../src/math/flood/level.ts";
import { readPicture } from "../../../src/math/flood/picture/read-picture.ts";
import { range } from "../../../src/math/lists.ts";
import { seededRandom } from "../../../src/math/random.ts";
import { InputError } from "../../../src/text/input-error.ts";

it.each([
  ["AB\nA", /line 2: row 2 has 1 cell/],
  ['{"colours":[0,1],"edges":[[0,2]]}', /vertex 2, which is missing/],
  ["A".repeat(61), /at most 60 columns/],
  ['// A path\n{"colours":[0,1],"edges":[[0,1]]}', /line 2: JSON starts here/],
  ['# A path\n\n{\n"colours":[0,1],"edges":[]}', /line 3: JSON starts here/],
  ['/* note: a path */ {"colours":[0,1],"edges":[]}', /line 1: JSON starts here/],
  ['```json\n{"colours":[0,1],"edges":[]}\n```', /line 1: a Markdown fence/],
  ["```\nAB\nBA\n```", /line 1: a Markdown fence/],
])("says what is wrong with %j", (text, cause) => expect(() => readLevel(text)).toThrow(cause));

it("reads any text as a level, or refuses it with a message", () => {
  const pieces = [
    ..."AB.3/\n:{}[],é",
    "par:",
    "```",
    "/*",
    "*/",
    '{"colours":[0,1],"edges":',
    "[[0,1]]}",
  ];
  const property = fc.property(fc.array(fc.constantFrom(...pieces)), (parts) => {
    let level: ReturnType<typeof readLevel>;
    try {
      level = readLevel(parts.join(""));
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      return;
    }
    expect(level.edges.flat().every((v) => v < level.colours.length)).toBe(true);
  });
  fc.assert(property, { numRuns: 2000 });
});

it("reads back any board that it writes", () => {
  const side = fc.integer({ min: 1, max: 6 });
  const boards = fc
    .record({ shape: fc.constantFrom("triangles", "squares"), rows: side, columns: side })
    .chain((grid) => {
      const length = grid.rows * grid.columns;
      return fc
        .array(fc.integer({ min: -1, max: 9 }), { minLength: length, maxLength: length })
        .map((colours) => boardOf({ ...grid }, colours.with(0, 0)));
    });
  const titles = fc.constantFrom("A/B: #1", "{<b>}", "```");
  const property = fc.property(
    boards,
    titles,
    fc.integer({ min: 1, max: 999 }),
    (board, title, par) => {
      const level = { ...board, title, par };
      expect(readLevel(writeTextGrid(level))).toEqual(level);
    },
  );
  fc.assert(property);
});

const picture = (colourAt) => ({
  width: 120,
  height: 90,
  data: range(120 * 90).flatMap((i) => [...colourAt(i % 120, Math.floor(i / 120)), 255]),
});

it("reads a picture of squares, and refuses noise", () => {
  const stripes = picture((x, y) =>
    (Math.floor(x / 30) + Math.floor(y / 30)) % 3 ? [200, 40, 40] : [30, 90, 200],
  );
  expect(readPicture(stripes).board.colours.join("")).toBe("100100100100");
  const random = seededRandom("noise");
  const noise = picture(() => range(3).map(() => random.below(256)));
  expect(() => readPicture(noise)).toThrow(/No board was found/);
});

it.each([
  ["A,,B\n,B,B\nA,A,", "A.B/.BB/AA."],
  ["A\t\tB\n\tB\tB", "A.B/.BB"],
  ['grid: triangles;;;\n;;;\n;"A";"";B\n;;;\n;B;B;\n;;;', "A.B/.../BB."],
  ["A,B,\nB,A,", "AB/BA"],
  ["AB, BA\nBA, AB", "ABBA/BAAB"],
  ["0110 1001", "01101001"],
  ["10\n01", "BA/AB"],
])("reads the cells of %j as %s", (text, plain) =>
  expect(readLevel(text)).toEqual(readLevel(plain)),
);

it.each(["1,10\n10,2", "1 10\n10 2"])("reads 10 as one cell in %j", (text) => {
  expect(readLevel(text)).toMatchObject({ colours: [0, 2, 2, 1], numbering: [1, 2, 10] });
});
