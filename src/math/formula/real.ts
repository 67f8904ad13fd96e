/**
 * Exact real numbers. Nearly all are fractions. The rest are forms in the series prover's algebra,
 * where the roots of primes are independent, so that a sum of them is 0 only if it looks it.
 */
import Fraction from "fraction.js";
import { InputError } from "../../text/input-error.ts";
import { numeral } from "../../text/words.ts";
import { LIMITS } from "../language/machine.ts";
import { bounds } from "../series/algebra/bounds.ts";
import * as algebra from "../series/algebra/form.ts";
import { asRational, type Form, rational, Undecided } from "../series/algebra/form.ts";
import { EXACT } from "../series/algebra/normalise.ts";
import { attempt, constantSign } from "../series/algebra/sign.ts";
import { raise } from "./exact.ts";
import { binary, type Formula, figure, product, unary } from "./formula.ts";

export type Real = Fraction | Form;

/** A formula has no value here. The message is a sentence. */
export class NoValue extends InputError {}

export class DivisionByZero extends NoValue {
  constructor() {
    super("Nothing can be divided by 0.");
  }
}

/** A formula may have a value here, but it is past a limit. */
export class OutOfReach extends InputError {}

export const ZERO = new Fraction(0);
export const ONE = new Fraction(1);

const TOO_LARGE = 10n ** BigInt(LIMITS.digits);
/** The algebra factorises by trial as far as the root of this. */
const SURELY_PRIME = 1_000_000n;

/** Past these, one step of arithmetic would be felt. */
const LARGEST_RADICAND = 10n ** 400n;
const MOST_ROOTS = 8;

function tooIntricate(): never {
  throw new OutOfReach("That has roots that are too large, or too many, to work out exactly.");
}

export const isFraction = (value: Real): value is Fraction => value instanceof Fraction;

export const formOf = (value: Real): Form => (isFraction(value) ? rational(value) : value);

export function realOf(form: Form): Real {
  for (const { coefficient } of form) bounded(coefficient);
  return asRational(form) ?? form;
}

export function tooLarge(): never {
  throw new OutOfReach(`This number is too large: it has over ${numeral(LIMITS.digits)} digits.`);
}

export function bounded(value: Fraction): Fraction {
  return value.n >= TOO_LARGE || value.d >= TOO_LARGE ? tooLarge() : value;
}

export function plus(a: Real, b: Real): Real {
  if (isFraction(a) && isFraction(b)) return bounded(a.add(b));
  return realOf(algebra.add(formOf(a), formOf(b)));
}

export const negative = (a: Real): Real => (isFraction(a) ? a.neg() : algebra.negate(a));

export const minus = (a: Real, b: Real): Real => plus(a, negative(b));

export function times(a: Real, b: Real): Real {
  if (isFraction(a) && isFraction(b)) return bounded(a.mul(b));
  if (formOf(a).length * formOf(b).length > MOST_ROOTS * MOST_ROOTS) tooIntricate();
  return realOf(algebra.multiply(formOf(a), formOf(b)));
}

export const over = (a: Real, b: Real): Real => times(a, inverse(b));

/** Whether it is a sum of rational multiples of roots of primes. */
export function isSurd(value: Real): boolean {
  return formOf(value).every(({ monomial }) =>
    monomial.every(([atom]) => atom.kind === "integer" && atom.value < SURELY_PRIME),
  );
}

/** Square roots leave a denominator one at a time, each by multiplying by its conjugate. */
function inverse(value: Real): Real {
  if (isFraction(value)) {
    if (value.n === 0n) throw new DivisionByZero();
    return value.inverse();
  }
  const factors = value.flatMap(({ monomial }) => monomial);
  if (!isSurd(value) || factors.some(([, exponent]) => exponent.d !== 2n)) {
    return realOf(EXACT.divide(rational(1), value));
  }
  const [[root]] = factors;
  const conjugate = value.flatMap((term) =>
    term.monomial.some(([{ key }]) => key === root.key) ? algebra.negate([term]) : [term],
  );
  return times(conjugate, inverse(times(value, conjugate)));
}

export function power(base: Real, exponent: Real): Real {
  if (isFraction(exponent) && exponent.d === 1n) {
    const factor = exponent.s < 0n ? inverse(base) : base;
    if (isFraction(factor)) return raise(factor, exponent.abs()) ?? tooLarge();
    let result: Real = ONE;
    for (const bit of exponent.n.toString(2)) {
      result = times(result, result);
      if (bit === "1") result = times(result, factor);
    }
    return result;
  }
  if (isFraction(base) && base.n * base.d > LARGEST_RADICAND) tooIntricate();
  if (isFraction(base) && base.n === 0n) return sign(exponent) > 0 ? ZERO : inverse(base);
  const whole = isFraction(base) && isFraction(exponent) ? raise(base, exponent) : undefined;
  if (whole) return whole;
  if (isFraction(exponent) && exponent.d % 2n === 1n && sign(base) < 0) {
    const size = power(negative(base), exponent);
    return exponent.n % 2n === 1n ? negative(size) : size;
  }
  return realOf(EXACT.power(formOf(base), formOf(exponent)));
}

/** Throws `Undecided` for an irrational number that is too near 0 to tell. */
export function sign(value: Real): number {
  if (isFraction(value)) return value.n === 0n ? 0 : Number(value.s);
  const found = constantSign(value);
  if (found === undefined) throw new Undecided();
  return found;
}

export function floor(value: Real): Fraction {
  if (isFraction(value)) return value.floor();
  const [low, high] = bounds(value).map(Math.floor);
  if (low !== high || !Number.isSafeInteger(low)) throw new Undecided();
  return new Fraction(low);
}

/** Always decided for fractions and surds. Other numbers may be too close to tell apart. */
export function differ(a: Real, b: Real): boolean {
  if (isFraction(a) && isFraction(b)) return a.s * a.n !== b.s * b.n || a.d !== b.d;
  const difference = algebra.subtract(formOf(a), formOf(b));
  if (difference.length === 0) return false;
  if (isSurd(difference)) return true;
  const found = attempt(() => constantSign(difference));
  if (found === undefined) throw new OutOfReach("That cannot be checked exactly. Simplify it.");
  return found !== 0;
}

/** A fraction or a surd, written out in one fixed way. */
export function written(value: Real): Formula | undefined {
  if (!isSurd(value)) return undefined;
  let total: Formula | undefined;
  for (const { coefficient, monomial } of formOf(value)) {
    const roots = monomial.map(([atom, { n, d }]) =>
      binary("root", figure(String(d)), figure(String(("value" in atom ? atom.value : 1n) ** n))),
    );
    const isBare = coefficient.n === 1n && roots.length > 0;
    const top = product(isBare ? roots : [figure(String(coefficient.n)), ...roots]);
    const size = coefficient.d === 1n ? top : binary("divide", top, figure(String(coefficient.d)));
    if (total) total = binary(coefficient.s < 0n ? "subtract" : "add", total, size);
    else total = coefficient.s < 0n ? unary("negate", size) : size;
  }
  return total ?? figure(0);
}
