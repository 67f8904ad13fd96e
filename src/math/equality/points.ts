/** The places at which to look for a difference between two formulas. */
import Fraction from "fraction.js";
import { lcm } from "../divisibility.ts";
import { Evaluator, type Point } from "../formula/evaluate.ts";
import { constantsIn, type Formula, isConstant, subformulas } from "../formula/formula.ts";
import { isFraction } from "../formula/real.ts";
import type { Sequence } from "../formula/sequence.ts";
import { range } from "../lists.ts";
import { type Domain, isWithin, lettersOf } from "./domain.ts";
import { ifDecided } from "./prove.ts";

const fractions = (texts: string) => texts.split(" ").map((text) => new Fraction(text));

const REALS = fractions("0 1 2 -1 3 1/2 -2 1/5 -1/3 7 1/10 -7/2 -1/10 22/7 1/100 -13 101 3/17");
const SMALL_REALS = fractions("1/10 1/20 -1/10 1/50 -1/30 1/100 3/1000 1/997");

/** Every list of so many natural numbers with this sum. */
function* sharings(total: number, parts: number): Generator<number[]> {
  if (parts === 1) yield [total];
  else {
    for (const first of range(total + 1)) {
      for (const rest of sharings(total - first, parts - 1)) yield [first, ...rest];
    }
  }
}

function pointOf(wholes: Record<string, bigint>, reals: [string, Fraction][]): Point {
  const entries = Object.entries(wholes).map(([letter, value]) => [letter, new Fraction(value)]);
  return Object.fromEntries([...entries, ...reals]);
}

/** The first points of a domain, the smallest first. */
export function nearPoints(domain: Domain, most: number): Point[] {
  const least = Object.entries(domain.least);
  const values = domain.formal ? SMALL_REALS : REALS;
  const variables = least.length + domain.reals.length;
  if (variables === 0) return [{}];
  const points: Point[] = [];
  for (let total = 0, tried = 0; points.length < most && tried < 50 * most; total++) {
    for (const steps of sharings(total, variables)) {
      tried++;
      const wholes = Object.fromEntries(
        least.map(([letter, low], i) => [letter, BigInt(low + steps[i])]),
      );
      const reals = domain.reals.map((letter, i): [string, Fraction] => [
        letter,
        values[steps[least.length + i]],
      ]);
      if (isWithin(domain, wholes) && reals.every(([, value]) => value)) {
        points.push(pointOf(wholes, reals));
      }
    }
  }
  return points.slice(0, most);
}

/** Points at which one variable, or every one, is near this size. The rest are small, or larger. */
export function pointsAround(domain: Domain, size: bigint): Point[] {
  const letters = lettersOf(domain);
  function points(chosen: readonly string[], other: (least: number) => bigint): Point[] {
    return [size - 1n, size, size + 1n, 2n * size + 1n, -size - 1n].flatMap((value) => {
      const wholes = Object.fromEntries(
        Object.entries(domain.least).map(([letter, least]) => [
          letter,
          chosen.includes(letter) ? value : other(least),
        ]),
      );
      const reals = domain.reals.map((letter): [string, Fraction] => [
        letter,
        chosen.includes(letter) && !domain.formal ? new Fraction(value) : new Fraction(1, 11),
      ]);
      return isWithin(domain, wholes) ? [pointOf(wholes, reals)] : [];
    });
  }
  const alone = (letter: string) => [
    ...points([letter], (least) => BigInt(least + 2)),
    ...points([letter], () => 2n * size + 6n),
  ];
  return [...(letters.length > 1 ? letters.flatMap(alone) : []), ...points(letters, BigInt)];
}

/** These can lie still for a long time, or fail at one value only. */
function switchesIn(formula: Formula): Formula[] {
  return subformulas(formula).flatMap((part) => {
    if (isConstant(part)) return [];
    if (part.type === "divide") return isConstant(part.right) ? [] : [part.right];
    if (part.type === "sum") return [part.from, part.to];
    if (part.type === "power") return isConstant(part.right) ? [] : [part.right];
    const kinds = ["floor", "ceiling", "mod", "abs", "binomial", "arrangements", "root", "ln"];
    return kinds.includes(part.type) || part.type === "factorial" ? [part] : [];
  });
}

/** The first points already pass a size up to this. */
const SMALL = 6n;

const increasing = (a: bigint, b: bigint) => (a < b ? -1 : 1);

/** The whole part of a square root, by Newton's method. */
function squareRoot(size: bigint): bigint {
  let root = size;
  while (root * root > size) root = (root + size / root) / 2n;
  return root;
}

/** The sizes at which a formula's own constants suggest that it may change its ways. */
export function scalesOf(formula: Formula, sequences: readonly Sequence[]): bigint[] {
  const evaluator = new Evaluator(sequences);
  const used = subformulas(formula).flatMap((part) => (part.type === "term" ? part.sequence : []));
  const rules = sequences.filter(({ name }) => used.includes(name)).map(({ rule }) => rule);
  const sizesIn = (part: Formula) =>
    constantsIn(part).flatMap((constant) => {
      const value = ifDecided(() => evaluator.value(constant));
      return value && isFraction(value) && value.n > 0n ? [value.n * value.d] : [];
    });
  const switches = [formula, ...rules].flatMap(switchesIn);
  const moduli = switches.flatMap((part) => (part.type === "mod" ? sizesIn(part.right) : []));
  const scales = switches.flatMap((part) => {
    const sizes = sizesIn(part);
    const largest = sizes.toSorted(increasing).at(-1) ?? 1n;
    const product = sizes.reduce((a, b) => a * b, 1n);
    const has = (kind: string) => subformulas(part).some(({ type }) => type === kind);
    return [
      ...sizes,
      ...sizes.map((size) => largest / size),
      sizes.reduce((a, b) => a + b, 0n),
      product,
      ...(has("power") && largest < 10n ** 30n ? [squareRoot(largest)] : []),
      ...(has("root") ? [product * product] : []),
      ...((has("log") || has("ln")) && largest < 500n ? [10n ** largest] : []),
    ];
  });
  return [...new Set([...scales, moduli.reduce(lcm, 1n)])]
    .filter((scale) => scale > SMALL)
    .sort(increasing);
}
