/** The chapters' formulas against plain enumeration. */

import Fraction from "fraction.js";
import { expect, it } from "vitest";
import { question } from "../../../src/activities/question/index.ts";
import { gcd } from "../../../src/math/divisibility.ts";
import { combinations } from "../../../src/math/enumerate.ts";
import { coefficients } from "../../../src/math/equality/power-series.ts";
import { Evaluator } from "../../../src/math/formula/evaluate.ts";
import { withNumbers } from "../../../src/math/formula/formula.ts";
import { range, sum } from "../../../src/math/lists.ts";
import { fencesIn } from "../../support/chapters.ts";
import { begin } from "../../support/playing.ts";

const CHAPTERS = ["sets", "sequences", "probability", "divisibility"].map(fencesIn);
const FENCES = Object.assign({}, ...CHAPTERS);

it("each chapter has twelve exercises or more, most of them seeded", () => {
  for (const fences of CHAPTERS.map(Object.values)) {
    expect(fences.length).toBeGreaterThanOrEqual(12);
    expect(fences.filter(({ parameters }) => parameters).length).toBeGreaterThan(fences.length / 2);
  }
});

/** Every list of n things, each below k. */
const strings = (k, n) =>
  n === 0 ? [[]] : strings(k, n - 1).flatMap((s) => range(k).map((x) => [...s, x]));
const mean = (items, of) => new Fraction(sum(items.map((item) => Number(of(item)))), items.length);
const total = (n, term) => range(n).reduce((sofar, i) => sofar.add(term(i)), new Fraction(0));
const unrolled = (starts, rule) => (n) =>
  starts[n] ?? rule((i) => unrolled(starts, rule)(n - i), n);
const fibonacci = unrolled([0, 1], (back) => back(1) + back(2));
const relations = (n, test) =>
  strings(2, n * n).filter((ticks) => strings(n, 2).every(([a, b]) => test(ticks, a, b))).length;
const paths = (n) => (n < 1 ? Number(n === 0) : 2 * paths(n - 1) + 3 * paths(n - 2));

/** The value of a part's key, at n if it is a formula or a recurrence. */
function keyAt({ kind, task, secret: { key } }, n) {
  if (kind === "answer") return new Fraction(key);
  if (task.domain?.formal) return coefficients(key, n + 1)[n];
  const term = { type: "term", sequence: key.name, index: { type: "variable", name: "n" } };
  const [formula, sequences] = kind === "formula" ? [key, task.sequences] : [term, [key]];
  return new Evaluator(sequences).value(withNumbers(formula, { n: BigInt(n) }));
}

it.each([
  ["counting-relations", {}, 0, (n) => relations(n, (t, a) => t[a * n + a])],
  ["counting-relations", {}, 1, (n) => relations(n, (t, a, b) => t[a * n + b] === t[b * n + a])],
  ["theatre", { a: 9, d: 4 }, 1, (n) => total(n, (i) => 9 + 4 * i)],
  ["rumour", { a: 2, r: 3 }, 0, (n) => total(n, (i) => 2 * 3 ** i)],
  ["paving", { p: 2, q: 3 }, 0, paths],
  ["pond", { c: 3, L: 2, s: 5 }, 0, unrolled([5], (back) => 3 * back(1) - 4)],
  [
    "two-roots",
    { s: 1, r: 3, A: 2, B: 4 },
    1,
    unrolled([6, 2], (back) => 2 * back(1) + 3 * back(2)),
  ],
  [
    "generating",
    { p: 2, q: 3, s: 2, t: 1 },
    0,
    unrolled([2, 1], (back) => 2 * back(1) + 3 * back(2)),
  ],
  ["telescope", { d: 3 }, 0, (n) => total(n, (i) => new Fraction(1, (3 * i + 1) * (3 * i + 4)))],
  ["no-double", { k: 4 }, 0, (n) => strings(4, n).filter((s) => !s.join("").includes("00")).length],
  ["double-root", { r: 3, A: 2, B: 1 }, 0, unrolled([2, 9], (back) => 6 * back(1) - 9 * back(2))],
  ["fibonacci-sums", {}, 0, (n) => total(n, (i) => fibonacci(i + 1))],
  ["fibonacci-sums", {}, 1, (n) => total(n, (i) => fibonacci(i + 1) ** 2)],
  ["coefficients", { s: 2, r: 5 }, 0, (n) => total(n, (i) => 5 ** i * 2 ** (n - 1 - i))],
  ["two-dice", { t: 9 }, 0, () => mean(strings(6, 2), ([a, b]) => a + b + 2 === 9)],
  [
    "bag",
    { r: 5, b: 4 },
    0,
    () => mean([...combinations(range(9), 3)], (s) => s.filter((x) => x < 5).length === 2),
  ],
  ["at-least-one", { f: 4 }, 0, (n) => mean(strings(4, n), (s) => s.includes(0))],
  ["birth-months", { k: 4 }, 0, () => mean(strings(12, 4), (s) => new Set(s).size < 4)],
  ["alarm", { m: 100, s: 90, f: 5 }, 0, () => new Fraction(90, 90 + 495)],
  [
    "guessing",
    { n: 5, c: 3, k: 2 },
    0,
    () => mean(strings(3, 5), (s) => s.filter((x) => !x).length === 2),
  ],
  [
    "beads",
    { c: 3 },
    0,
    (n) => mean(strings(3, n), (s) => s.filter((x, i) => x === s[i + 1]).length),
  ],
  ["beads", { c: 3 }, 1, (n) => mean(strings(3, n), (s) => new Set(s).size)],
])("%s with %j, part %i", async (id, parameters, part, counted) => {
  const { state } = await begin(question, { ...FENCES[id], parameters });
  for (const n of [1, 2, 3]) {
    expect(keyAt(state.parts[part], n).toFraction()).toBe(new Fraction(counted(n)).toFraction());
  }
});

it("switching wins the classic game of three doors two times in three", async () => {
  const { state } = await begin(question, { ...FENCES.doors, parameters: { k: 1 } });
  expect(keyAt(state.parts[0], 3).toFraction()).toBe("2/3");
});

it("the worked numbers in the prose are right", () => {
  const choose = (n, k) => [...combinations(range(n), k)].length;
  const regions = [1, 2, 3, 4, 5, 6].map((n) => 1 + choose(n, 2) + choose(n, 4));
  expect(regions).toEqual([1, 2, 4, 8, 16, 31]);
  expect([gcd(91n, 35n), 2n * 91n - 5n * 35n]).toEqual([7n, 7n]);
});
