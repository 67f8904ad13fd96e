/** Quick bounds on an expression at one n, in interval arithmetic. */
import type { Formula } from "../../formula/formula.ts";
import { type Arithmetic, interpret } from "../interpret.ts";
import { arctan, cos, exp, ln, PI, power, sin } from "./elementary.ts";
import {
  absolute,
  around,
  type Interval,
  minus,
  negated,
  ONE,
  over,
  plus,
  signOf,
  times,
} from "./interval.ts";

const LARGEST_FACTORIAL = 170;

/** The bounds are too loose to show that the expression has a value. */
class Doubtful extends Error {}

/** Small whole numbers stay exact, so that they can serve as exponents and under factorials. */
function keepWhole(exact: (a: number, b: number) => number, rounded: typeof plus) {
  const isWhole = ([low, high]: Interval) => low === high && Number.isSafeInteger(low);
  return (a: Interval, b: Interval): Interval => {
    const result = exact(a[0], b[0]);
    const staysWhole = isWhole(a) && isWhole(b) && Number.isSafeInteger(result);
    return staysWhole ? [result, result] : rounded(a, b);
  };
}

function divide(a: Interval, b: Interval): Interval {
  if (!signOf(b)) throw new Doubtful();
  return over(a, b);
}

function logarithm(x: Interval): Interval {
  if (signOf(x) !== 1) throw new Doubtful();
  return ln(x);
}

function raise(base: Interval, exponent: Interval): Interval {
  const isWhole = exponent[0] === exponent[1];
  const isDefined = base[0] > 0 || (isWhole && (exponent[0] > 0 || base[1] < 0));
  if (!isDefined) throw new Doubtful();
  return power(base, exponent);
}

function factorial([low, high]: Interval): Interval {
  if (low !== high || low < 0 || low > LARGEST_FACTORIAL) throw new Doubtful();
  let product = ONE;
  for (let k = 2; k <= low; k++) product = times(product, [k, k]);
  return product;
}

function literal(digits: string): Interval {
  const value = Number(digits);
  if (!digits.includes(".")) return around(value);
  return plus(times([value, value], ONE), [-Number.MIN_VALUE, Number.MIN_VALUE]);
}

const ROUNDED: Arithmetic<Interval> = {
  number: literal,
  pi: PI,
  e: around(Math.E),
  add: keepWhole((a, b) => a + b, plus),
  subtract: keepWhole((a, b) => a - b, minus),
  multiply: keepWhole((a, b) => a * b, times),
  divide,
  power: raise,
  negate: negated,
  abs: absolute,
  factorial,
  ln: logarithm,
  exp,
  sin,
  cos,
  arctan,
};

/** If there are any bounds, the expression is certainly defined at n. */
export function evaluate(expression: Formula, n: number): Interval | undefined {
  try {
    return interpret(expression, ROUNDED, around(n));
  } catch (error) {
    if (error instanceof Doubtful) return undefined;
    throw error;
  }
}
