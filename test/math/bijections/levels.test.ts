import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { sizeVariables } from "../../../src/math/bijections/family.ts";
import { levelTarget, readLevel } from "../../../src/math/bijections/level.ts";
import { compileProgram } from "../../../src/math/language/program.ts";
import { setOf, show } from "../../../src/math/language/values.ts";
import { INVERSES } from "./inverses.ts";

const textOf = (name) => readFileSync(`data/bijection/${name}.yaml`, "utf8");

/** A size, and the number of elements that a formula or a table gives for it. */
const COUNTS = {
  compositions: [8, 128],
  conjugation: [8, 10],
  "distinct-and-odd": [20, 64],
  "even-and-odd": [8, 128],
  "fibonacci-tilings": [8, 34],
  "inversion-tables": [8, 40_320],
  "lattice-paths": [8, 28],
  prufer: [7, 16_807],
  reflection: [8, 11_440],
  "robinson-schensted": [8, 40_320],
  "self-conjugate": [20, 7],
  "stars-and-bars": [8, 45],
  subsets: [8, 256],
  "two-alphabets": [8, 256],
};

/** Each value that differs in one place: a part is changed, dropped, repeated or moved first. */
function changed(x) {
  if (typeof x === "number") return [x - 1, x + 1, x + 2];
  if (typeof x === "string") {
    return x.length === 1 ? [..."01UD*|"] : changed([...x]).map((letters) => letters.join(""));
  }
  if (!Array.isArray(x)) return changed(x.set).map((members) => setOf(members));
  return x.flatMap((part, i) => [
    ...changed(part).map((other) => x.with(i, other)),
    x.toSpliced(i, 1),
    x.toSpliced(i, 0, part),
    [part, ...x.toSpliced(i, 1)],
  ]);
}

it("has a count for every level", () => {
  expect(readdirSync("data/bijection").sort()).toEqual(
    Object.keys(COUNTS).map((name) => `${name}.yaml`),
  );
});

it.each(Object.entries(COUNTS))(
  "%s has the known count, and each map is undone as its proof says",
  (name, [size, count]) => {
    const { file, boards } = readLevel(textOf(name), { size });
    expect(boards.at(-1).from).toHaveLength(count);
    for (const [i, { program }] of file.maps.entries()) {
      for (const { size: at, from } of boards) {
        const given = sizeVariables(at);
        const map = compileProgram(program, ["x", ...Object.keys(given)]);
        const andBack = (x) => INVERSES[name][i](map([x, ...Object.values(given)]), at.n);
        expect(from.filter((x) => show(andBack(x)) !== show(x))).toEqual([]);
      }
    }
  },
  60_000,
);

it.each(Object.keys(COUNTS))(
  "%s makes large members, and its conditions admit no near miss",
  (name) => {
    const { file, quiz } = readLevel(textOf(name));
    const { boards, large, objection } = levelTarget(file);
    expect(large.elements.length).toBeGreaterThanOrEqual(12);
    for (const [i, { program }] of file.maps.entries()) {
      const given = sizeVariables(large.size);
      const map = compileProgram(program, ["x", ...Object.keys(given)]);
      const andBack = (x) => INVERSES[name][i](map([x, ...Object.values(given)]), large.size.n);
      expect(large.elements.map(andBack)).toEqual(large.elements);
    }
    const { to } = boards.find(({ size }) => size.n === quiz.size.n && size.k === quiz.size.k);
    const members = new Set(to.map((y) => show(y)));
    const nearMisses = to.slice(0, 40).flatMap(changed);
    expect(nearMisses.filter((y) => !objection(y, quiz.size) !== members.has(show(y)))).toEqual([]);
  },
  60_000,
);

it.each([
  [
    "robinson-schensted",
    [4, 2, 5, 1, 3],
    5,
    [
      [[1, 3], [2, 5], [4]],
      [[1, 3], [2, 5], [4]],
    ],
  ],
  [
    "prufer",
    {
      set: [
        [1, 4],
        [2, 4],
        [3, 4],
        [4, 5],
        [5, 6],
      ],
    },
    6,
    [4, 4, 4, 5],
  ],
  ["inversion-tables", [5, 9, 1, 8, 2, 6, 4, 7, 3], 9, [2, 3, 6, 4, 0, 2, 2, 1, 0]],
  ["distinct-and-odd", [3, 3, 3, 1, 1], 11, [6, 3, 2]],
])("%s agrees with an example worked on paper", (name, x, n, image) => {
  expect(compileProgram(readLevel(textOf(name)).file.maps[0].program, ["x", "n"])([x, n])).toEqual(
    image,
  );
});
