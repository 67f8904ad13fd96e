/** Random formulas, rewritten and then perhaps spoilt, against an evaluator that shares no code with the prover. */
import Fraction from "fraction.js";
import { expect, it } from "vitest";
import { compare } from "../../../src/math/equality/compare.ts";
import { readDomain } from "../../../src/math/equality/domain.ts";
import { proveEqual } from "../../../src/math/equality/prove.ts";
import {
  binary,
  figure,
  subformulas,
  unary,
  variable,
  withOperands,
} from "../../../src/math/formula/formula.ts";
import { plain } from "../../../src/math/formula/plain.ts";
import { OutOfReach } from "../../../src/math/formula/real.ts";
import { range } from "../../../src/math/lists.ts";
import { seededRandom } from "../../../src/math/random.ts";

/** Set TRIALS for a longer hunt. */
const TRIALS = Number(process.env.TRIALS ?? 250);

const [add, subtract, multiply, divide, power, binomial, mod] =
  "add subtract multiply divide power binomial mod"
    .split(" ")
    .map((type) => binary.bind(null, type));
const [negate, floor, factorial] = ["negate", "floor", "factorial"].map((t) => unary.bind(null, t));
const [one, two] = [figure(1), figure(2)];

class Beyond extends Error {}

function whole(value, most = 200) {
  if (value.d !== 1n) throw new RangeError("not whole");
  if (value.abs().gt(most)) throw new Beyond();
  return value.valueOf();
}

const productOf = (length, factor) =>
  range(length).reduce((p, i) => p.mul(factor(i)), new Fraction(1));

const MEANINGS = {
  add: (a, b) => a.add(b),
  subtract: (a, b) => a.sub(b),
  multiply: (a, b) => a.mul(b),
  divide: (a, b) => a.div(b),
  mod: (a, b) => a.sub(b.mul(a.div(b).floor())),
  power(a, b) {
    if (b.d !== 1n) throw new Beyond();
    return productOf(Math.abs(whole(b)), () => (b.lt(0) ? a.inverse() : a));
  },
  binomial: (n, k) =>
    whole(k) < 0 ? new Fraction(0) : productOf(whole(k), (i) => n.sub(i).div(i + 1)),
  negate: (a) => a.neg(),
  abs: (a) => a.abs(),
  floor: (a) => a.floor(),
  ceiling: (a) => a.ceil(),
  factorial(a) {
    if (whole(a) < 0) throw new RangeError("negative");
    return productOf(whole(a), (i) => i + 1);
  },
};

function workOut(formula, point) {
  if (formula.type === "number") return new Fraction(formula.digits);
  if (formula.type === "variable") return new Fraction(point[formula.name]);
  const parts = "of" in formula ? [formula.of] : [formula.left, formula.right];
  const value = MEANINGS[formula.type](...parts.map((part) => workOut(part, point)));
  if (value.n * value.d > 10n ** 300n) throw new Beyond();
  return value;
}

/** A fraction as text, "none", or nothing where this evaluator cannot say. */
function valueAt(formula, point) {
  try {
    return workOut(formula, point).toFraction();
  } catch (error) {
    return error instanceof Beyond ? undefined : "none";
  }
}

function maker(random, letters) {
  const number = (least = 0) => figure(least + random.below(5));
  const letter = () => variable(random.pick(letters));
  const linear = () =>
    random.pick([add, subtract])(
      multiply(figure(1 + random.below(2)), letter()),
      random.pick([number, number, letter])(),
    );
  function formula(depth) {
    if (depth === 0) return random.pick([letter, letter, number, linear])();
    const inner = () => formula(random.below(depth));
    return random.pick([
      () => random.pick([add, subtract, multiply, divide])(inner(), inner()),
      () => random.pick([add, multiply])(inner(), inner()),
      () => power(random.pick([number(), negate(number(1)), letter()]), linear()),
      () => power(inner(), number()),
      () => binomial(linear(), random.pick([number, linear])()),
      () => factorial(linear()),
      () => unary(random.pick(["floor", "ceiling"]), divide(inner(), number(2))),
      () => mod(inner(), number(2)),
      () => unary("abs", inner()),
    ])();
  }

  /** Laws that hold everywhere, and some that hold only nearly everywhere. */
  const LAWS = {
    add: ({ left, right }) => subtract(right, negate(left)),
    multiply: ({ left, right }) => subtract(multiply(add(left, one), right), right),
    divide: ({ left, right }) => divide(multiply(left, letter()), multiply(right, letter())),
    power: ({ left, right }) => multiply(left, power(left, subtract(right, one))),
    factorial: ({ of }) => multiply(of, factorial(subtract(of, one))),
    binomial: ({ left: n, right: k }) =>
      random.pick([
        binomial(n, subtract(n, k)),
        subtract(binomial(add(n, one), k), binomial(n, subtract(k, one))),
        divide(factorial(n), multiply(factorial(k), factorial(subtract(n, k)))),
      ]),
    ceiling: ({ of }) => negate(floor(negate(of))),
    mod: ({ left, right }) => mod(add(left, multiply(right, letter())), right),
    abs: ({ of }) => of,
    variable: (n) => add(floor(divide(n, two)), floor(divide(add(n, one), two))),
  };
  const SLIPS = [
    (part) => add(part, one),
    (part) => negate(part),
    (part) => add(part, binomial(letter(), figure(10 + random.below(25)))),
    (part) => add(part, floor(divide(letter(), figure(10 + random.below(25))))),
    (part) => multiply(part, power(negate(one), binomial(letter(), figure(16)))),
    (part) => ("left" in part ? binary(part.type, part.right, part.left) : floor(part)),
  ];
  function changed(whole, change) {
    const target = random.pick(subformulas(whole));
    const walk = (part) => (part === target ? change(part) : withOperands(part, walk));
    return walk(whole);
  }
  return {
    formula,
    rewritten: (whole) => changed(whole, (part) => LAWS[part.type]?.(part) ?? part),
    spoilt: (whole) => changed(whole, random.pick(SLIPS)),
  };
}

const grid = (size) => range(size * size).map((i) => ({ n: i % size, k: Math.floor(i / size) }));

it.each([
  ["n >= 0", range(40).map((n) => ({ n }))],
  ["n >= 3", range(37).map((n) => ({ n: n + 3 }))],
  ["n >= 0, k >= 1", [...grid(7), { n: 36, k: 2 }, { n: 2, k: 36 }].filter(({ k }) => k >= 1)],
  ["0 <= k <= n", [...grid(8), { n: 36, k: 35 }].filter(({ n, k }) => k <= n)],
])(
  "for %s, no formula is accepted that differs, and no difference is made up",
  { timeout: 100 * TRIALS },
  (where, points) => {
    const domain = readDomain(where);
    const random = seededRandom(where);
    const { formula, rewritten, spoilt } = maker(random, Object.keys(points[0]));
    const tally = { equal: 0, agrees: 0, differs: 0 };

    for (const _ of range(TRIALS)) {
      const wanted = formula(3);
      const other = rewritten(rewritten(wanted));
      const given = random.below(2) === 0 ? other : spoilt(other);
      const label = `${plain(wanted)} | ${plain(given)}`;
      const separates = (point) => {
        const [ours, theirs] = [wanted, given].map((each) => valueAt(each, point));
        return ours && theirs ? ours !== "none" && ours !== theirs : undefined;
      };
      // The prover is asked alone too, since a first difference would otherwise shield it.
      if (proveEqual(wanted, given, domain)) expect(points.find(separates), label).toBeUndefined();
      try {
        const { status, at } = compare(wanted, given, domain);
        tally[status]++;
        if (status === "differs") expect(separates(at), label).not.toBe(false);
        else expect(points.find(separates), label).toBeUndefined();
      } catch (error) {
        if (!(error instanceof OutOfReach)) throw error;
      }
    }
    expect(Math.min(tally.equal, tally.differs)).toBeGreaterThan(TRIALS / 4);
  },
);
