/** The value of a formula as a fraction. Every number on the way is held to the pseudocode's limit on digits. */
import Fraction from "fraction.js";
import { InputError } from "../../text/input-error.ts";
import { quote } from "../../text/words.ts";
import { arrangements, binomial, fromBig, power } from "../language/integers.ts";
import { Machine } from "../language/machine.ts";
import type { Integer } from "../language/values.ts";
import type { Binary, Formula, Unary } from "./formula.ts";
import { plain } from "./plain.ts";

/** A formula has no loops, so its length bounds its work. */
const machine = () => new Machine(Infinity);

export function whole(value: Fraction): Integer {
  if (value.d !== 1n) throw new InputError(`This needs a whole number, not ${value.toFraction()}.`);
  return fromBig(value.s * value.n, machine());
}

function divide(a: Fraction, b: Fraction): Fraction {
  if (b.n === 0n) throw new InputError("Nothing can be divided by 0.");
  return a.div(b);
}

/** By bisection. It is undefined if the root is not a whole number. */
function wholeRoot(value: bigint, index: bigint): bigint | undefined {
  const bits = BigInt(value.toString(2).length);
  if (value < 2n || index === 1n) return value;
  if (index > bits) return undefined;
  let [low, high] = [1n, 1n << (bits / index + 1n)];
  while (high - low > 1n) {
    const middle = (low + high) / 2n;
    [low, high] = middle ** index <= value ? [middle, high] : [low, middle];
  }
  return low ** index === value ? low : undefined;
}

export function raise(base: Fraction, exponent: Fraction): Fraction | undefined {
  const [top, bottom] = [base.n, base.d].map((part) => wholeRoot(part, exponent.d));
  if (top === undefined || bottom === undefined || (base.s < 0n && exponent.d % 2n === 0n))
    return undefined;
  const raised = (part: bigint) =>
    new Fraction(
      BigInt(power(fromBig(part, machine()), fromBig(exponent.n, machine()), machine())),
    );
  const [above, below] = [raised(base.s * top), raised(bottom)];
  return exponent.s < 0n ? divide(below, above) : above.div(below);
}

const counting = (way: typeof binomial) => (n: Fraction, k: Fraction) =>
  new Fraction(BigInt(way(whole(n), whole(k), machine())));

const BINARY: Partial<Record<Binary, (left: Fraction, right: Fraction) => Fraction | undefined>> = {
  add: (a, b) => a.add(b),
  subtract: (a, b) => a.sub(b),
  multiply: (a, b) => a.mul(b),
  divide,
  power: raise,
  root: (index, of) => raise(of, divide(new Fraction(1), index)),
  mod: (a, b) => a.sub(b.mul(divide(a, b).floor())),
  binomial: counting(binomial),
  arrangements: counting(arrangements),
};

const UNARY: Partial<Record<Unary, (of: Fraction) => Fraction>> = {
  negate: (of) => of.neg(),
  abs: (of) => of.abs(),
  floor: (of) => of.floor(),
  ceiling: (of) => of.ceil(),
  factorial: (of) => counting(arrangements)(of, of),
};

function workOut(formula: Formula): Fraction | undefined {
  if ("left" in formula)
    return BINARY[formula.type]?.(exactValue(formula.left), exactValue(formula.right));
  if ("of" in formula) return UNARY[formula.type]?.(exactValue(formula.of));
  if (formula.type !== "number") return undefined;
  const [units, decimals = ""] = formula.digits.split(".");
  return new Fraction(BigInt(units + decimals), 10n ** BigInt(decimals.length));
}

/** Throws an `InputError` if the formula, or a part of it, is not a fraction. */
export function exactValue(formula: Formula): Fraction {
  const value = workOut(formula);
  if (!value) {
    throw new InputError(
      `${quote(plain(formula))} cannot be worked out exactly. Use whole numbers and fractions.`,
    );
  }
  for (const part of [value.n, value.d]) fromBig(part, machine());
  return value;
}
