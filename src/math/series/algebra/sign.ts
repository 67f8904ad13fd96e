/**
 * Proves the sign of a form on the whole tail. Denominators are cleared and sines are given their
 * worst values. Then the tail is cut into stretches, the last of them endless, until on each the
 * positive terms provably outweigh the negative ones.
 */
import { type Interval, signOf } from "../numeric/interval.ts";
import { TAIL } from "../written.ts";
import { bounds } from "./bounds.ts";
import { expand } from "./expand.ts";
import {
  type Atom,
  add,
  asRational,
  type Factor,
  type Form,
  multiply,
  rational,
  subtract,
  termForm,
  Undecided,
} from "./form.ts";
import { takeOutCommon } from "./powers.ts";
import { levels, relativeRange } from "./scales.ts";

/** It bounds the work of one proof, in the same way on every machine. */
const MOST_STRETCHES = 300;

export type Finding =
  /** One estimate covers every n from `settled` on. */
  | { readonly status: "holds"; readonly settled: number }
  | { readonly status: "fails"; readonly at: number }
  | { readonly status: "undecided" };

/** The result of some work, unless it was beyond the method. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Undecided) return undefined;
    throw error;
  }
}

export function constantSign(form: Form): number | undefined {
  const { rest } = takeOutCommon(form);
  if (rest.length === 0) return 0;
  // Dividing through keeps huge and tiny rationals within the range of doubles.
  const scaled = multiply(rest, rational(rest[0].coefficient.abs().inverse()));
  return asRational(scaled)?.valueOf() ?? signOf(bounds(scaled));
}

/** Whether the atom lies between −1 and 1. */
function isWave(atom: Atom): boolean {
  if (atom.kind !== "abs") return !atom.isConstant && (atom.kind === "sin" || atom.kind === "cos");
  const [{ coefficient, monomial }] = atom.of;
  return atom.of.length === 1 && coefficient.abs().lte(1) && monomial.every(([a]) => isWave(a));
}

/** A form that is nowhere larger, in which each product of waves has its worst value. */
function worstCase(form: Form): Form {
  const isNonNegative = ([atom, exponent]: Factor) => atom.kind === "abs" || exponent.n % 2n === 0n;
  const terms = form.map((term) => {
    const waves = term.monomial.filter(([atom]) => isWave(atom));
    const others = term.monomial.filter(([atom]) => !isWave(atom));
    if (waves.length === 0 || !others.every(([atom]) => atom.isPositive)) return [term];
    const helps = term.coefficient.s > 0n && waves.every(isNonNegative);
    return helps ? [] : termForm(term.coefficient.abs().neg(), others);
  });
  return add(...terms);
}

/** Whether the form, divided by one of its own scales, has bounds that pass the test. */
function shows(form: Form, stretch: Interval, test: (range: Interval) => boolean): boolean {
  const passes = attempt(() => {
    const all = levels(expand(form, stretch));
    if (all.length === 0) return test([0, 0]);
    return all.some(({ scale }) => test(relativeRange(all, scale, stretch)));
  });
  return passes === true;
}

function halves([first, last]: Interval): [Interval, Interval] {
  const geometricMean = Math.max(first, Math.floor(Math.sqrt(first) * Math.sqrt(last)));
  const leap = first < 1000 ? 2 * first - 1 : 16 * first;
  const cut = last === Infinity ? leap : Math.min(geometricMean, last - 1);
  return [
    [first, cut],
    [cut + 1, last],
  ];
}

interface Claim {
  /** Whether zero is ruled out. */
  readonly strict?: boolean;
  /** Another way to find the sign at a single n. */
  signAt?(n: number): number | undefined;
}

/** Decides whether a form is non-negative for every n in the tail. */
export function nonNegative(form: Form, { strict = false, signAt }: Claim = {}): Finding {
  const { rest } = takeOutCommon(form);
  const least = worstCase(rest);
  const isEnough = (value: number) => (strict ? value > 0 : value >= 0);
  const isPlain = least.every(
    ({ coefficient, monomial }) => coefficient.s > 0n && monomial.every(([a]) => a.isPositive),
  );
  if (isPlain && isEnough(least.length)) return { status: "holds", settled: TAIL };

  // The worst case is no use for a sine that is small, such as sin(1/n).
  const estimates = subtract(rest, least).length === 0 ? [rest] : [least, rest];
  const open: Interval[] = [[TAIL, Infinity]];
  let [settled, hasGap] = [TAIL, false];
  for (let tried = 0; tried < MOST_STRETCHES; tried++) {
    const stretch = open.pop();
    if (!stretch) return hasGap ? { status: "undecided" } : { status: "holds", settled };
    const [first, last] = stretch;
    if (first > Number.MAX_SAFE_INTEGER / 32) break;
    if (last === Infinity) settled = first;
    if (estimates.some((estimate) => shows(estimate, stretch, ([low]) => isEnough(low)))) continue;
    if (shows(rest, [first, first], ([, high]) => high < 0)) return { status: "fails", at: first };
    if (first < last) {
      open.push(...halves(stretch).reverse());
      continue;
    }
    const sign = signAt?.(first);
    if (sign === undefined) hasGap = true;
    else if (!isEnough(sign)) return { status: "fails", at: first };
  }
  return { status: "undecided" };
}
