/**
 * Turns an expression into a form, either at one n or for the whole tail. It proves as it goes
 * that nothing is divided by zero, and that every root and logarithm exists.
 */
import Fraction from "fraction.js";
import type { Formula } from "../../formula/formula.ts";
import { type Arithmetic, interpret } from "../interpret.ts";
import { arctan, cos, sin } from "./circular.ts";
import {
  add,
  asRational,
  atomForm,
  type Form,
  isConstant,
  multiply,
  N,
  naturalPower,
  negate,
  PI,
  rational,
  subtract,
  Undecided,
} from "./form.ts";
import { exp, factorial, ln, power, reciprocal } from "./powers.ts";
import { constantSign, nonNegative } from "./sign.ts";

/** The expression certainly has no value. The message completes "At n = 1 it …". */
export class Undefined extends Error {}

/** The sign, if it is provably the same throughout. */
function sign(form: Form): number | undefined {
  if (isConstant(form)) return constantSign(form);
  if (nonNegative(form, { strict: true }).status === "holds") return 1;
  return nonNegative(negate(form), { strict: true }).status === "holds" ? -1 : undefined;
}

function invert(form: Form): Form {
  const direction = sign(form);
  if (direction === undefined) throw new Undecided();
  if (direction === 0) throw new Undefined("divides by zero");
  return direction > 0 ? reciprocal(form) : negate(reciprocal(negate(form)));
}

function logarithm(form: Form): Form {
  const direction = sign(form);
  if (direction === undefined) throw new Undecided();
  if (direction <= 0) throw new Undefined("takes the logarithm of a number that is not positive");
  return ln(form);
}

function modulus(form: Form): Form {
  const direction = sign(form);
  if (direction !== undefined) return direction < 0 ? negate(form) : form;
  const square = multiply(form, form);
  if (asRational(square)?.gt(0)) return power(square, new Fraction(1, 2));
  return atomForm({ kind: "abs", of: form });
}

/** Whether a polynomial in n has whole coefficients. */
function isWhole(form: Form): boolean {
  return form.every(
    ({ coefficient, monomial }) =>
      coefficient.d === 1n &&
      monomial.every(([atom, { s, d }]) => atom.kind === "n" && d === 1n && s > 0n),
  );
}

function raise(base: Form, exponent: Form): Form {
  const fixed = asRational(exponent);
  if (fixed?.d === 1n) return naturalPower(fixed.s < 0n ? invert(base) : base, fixed.abs());

  const direction = sign(base);
  if (direction === 1) return fixed ? power(base, fixed) : exp(multiply(exponent, ln(base)));
  if (direction === -1 && isWhole(exponent)) {
    return multiply(cos(multiply(PI, exponent)), raise(negate(base), exponent));
  }
  if (direction === -1 && fixed) throw new Undefined("takes a root of a negative number");
  if (direction === 0 && sign(exponent) === 1) return [];
  if (fixed?.gt(0) && nonNegative(base).status === "holds") {
    return atomForm({ kind: "abs", of: base }, fixed);
  }
  throw new Undecided();
}

export function decimal(digits: string): Fraction {
  const [units, places = ""] = digits.split(".");
  return new Fraction(BigInt(units + places), BigInt(`1${"0".repeat(places.length)}`));
}

export const EXACT: Arithmetic<Form> = {
  number: (digits) => rational(decimal(digits)),
  pi: PI,
  e: exp(rational(1)),
  add,
  subtract,
  multiply,
  divide: (a, b) => multiply(a, invert(b)),
  power: raise,
  negate,
  abs: modulus,
  factorial,
  ln: logarithm,
  exp,
  sin,
  cos,
  arctan,
};

/** Throws `Undefined` or `Undecided` if it cannot show that the expression has a value. */
export function normalise(expression: Formula, n: Form = N): Form {
  return interpret(expression, EXACT, n);
}
