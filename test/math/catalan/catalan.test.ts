import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { checkProgram } from "../../../src/math/bijections/check.ts";
import { BIJECTIONS } from "../../../src/math/catalan/bijections.ts";
import { CATALAN_FAMILIES, FAMILY_NAMES } from "../../../src/math/catalan/families.ts";
import { apparentSize, objectionTo } from "../../../src/math/catalan/objections.ts";
import { catalanProgram } from "../../../src/math/catalan/programs.ts";
import { occurrences, upTo } from "../../../src/math/catalan/shapes.ts";
import { catalanTarget } from "../../../src/math/catalan/target.ts";
import { readElement } from "../../../src/math/language/literal.ts";
import { show } from "../../../src/math/language/values.ts";

const CATALAN = [1, 1, 2, 5, 14, 42, 132, 429, 1430];

it.each(Object.entries(CATALAN_FAMILIES))(
  "%s is Catalan, and its symmetries are involutions",
  (_, { list, has, symmetries }) => {
    for (const n of upTo(8)) {
      const all = list(n);
      expect([all.length, new Set(all.map((x) => show(x))).size]).toEqual([CATALAN[n], CATALAN[n]]);
      expect(all.filter((x) => !has(x, n) || has(x, n + 1))).toEqual([]);
      for (const { of } of symmetries) {
        expect(all.filter((x) => !has(of(x, n), n) || show(of(of(x, n), n)) !== show(x))).toEqual(
          [],
        );
      }
    }
  },
);

it.each(FAMILY_NAMES)("%s takes no stranger for a member", (name) => {
  const { list, has } = CATALAN_FAMILIES[name];
  const members = new Set(list(3).map((x) => show(x)));
  const strangers = Object.values(CATALAN_FAMILIES).flatMap((other) =>
    upTo(6).flatMap((n) => other.list(n)),
  );
  expect(strangers.filter((x) => has(x, 3) !== members.has(show(x)))).toEqual([]);
});

it.each(FAMILY_NAMES)("%s knows its members' sizes, and objects to every stranger", (name) => {
  const { list, has } = CATALAN_FAMILIES[name];
  for (const n of upTo(4))
    expect(new Set(list(n).map((x) => apparentSize(name, x)))).toEqual(new Set([n]));
  for (const x of Object.values(CATALAN_FAMILIES).flatMap((other) => upTo(4).flatMap(other.list))) {
    expect(objectionTo(name, x, 3) === undefined).toBe(has(x, 3));
  }
  expect(objectionTo(name, list(4)[5], 3)).toMatch(/\d/);
});

it.each(FAMILY_NAMES)("%s has a true example in the manual", (name) => {
  const { list, has } = CATALAN_FAMILIES[name];
  const rows = readFileSync("docs/activities/catalan.md", "utf8").split("\n");
  const example = rows.find((row) => row.startsWith(`| \`${name}\``)).split("`")[3];
  expect(has(readElement(example, list(3)[0]), 3)).toBe(true);
});

it.each(Object.entries(BIJECTIONS))(
  "%s round-trips up to n = 8",
  (_, { from, to, forward, backward }) => {
    for (const n of upTo(8)) {
      const fails = (x) =>
        !CATALAN_FAMILIES[to].has(forward(x, n), n) || show(backward(forward(x, n), n)) !== show(x);
      expect(CATALAN_FAMILIES[from].list(n).filter(fails)).toEqual([]);
    }
  },
);

it.each(FAMILY_NAMES.map((from, i) => [from, FAMILY_NAMES.at(i - 1)]))(
  "has a program from %s to %s",
  (from, to) => {
    expect(checkProgram(catalanProgram(from, to), catalanTarget(from, to, 7), [])).toMatchObject({
      kind: "pass",
      elements: 625,
    });
  },
);

it("finds that peaks become leaves", () => {
  const { carried } = checkProgram(
    catalanProgram("dyck-paths", "plane-trees"),
    catalanTarget("dyck-paths", "plane-trees", 6),
    [],
  );
  expect(carried).toContainEqual(["peaks", "leaves"]);
  expect(carried).not.toContainEqual(["valleys", "leaves"]);
});

it("counts the paths with k peaks by the Narayana numbers, as the chapter says", () => {
  const choose = (n, k) => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);
  for (const n of upTo(9)) {
    const peaks = CATALAN_FAMILIES["dyck-paths"].list(n).map((path) => occurrences(path, "UD"));
    expect(upTo(n).map((k) => peaks.filter((found) => found === k).length)).toEqual(
      upTo(n).map((k) => (choose(n, k) * choose(n, k - 1)) / n),
    );
  }
});
