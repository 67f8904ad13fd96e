/** Exact arithmetic. A result that would be too long is refused before the work is done. */
import { numeral } from "../../text/words.ts";
import { LIMITS, type Machine } from "./machine.ts";
import type { Integer } from "./values.ts";

const TOO_LARGE = 10n ** BigInt(LIMITS.digits);
const STEPS_FOR_A_LONG_SUM = 20;

function tooLarge(machine: Machine): never {
  return machine.fail(`This number is too large: it has over ${numeral(LIMITS.digits)} digits.`);
}

export function fromBig(value: bigint, machine: Machine): Integer {
  machine.spend(STEPS_FOR_A_LONG_SUM);
  if (value >= TOO_LARGE || -value >= TOO_LARGE) tooLarge(machine);
  return Number.isSafeInteger(Number(value)) ? Number(value) : value;
}

export function add(a: Integer, b: Integer, machine: Machine): Integer {
  if (typeof a === "number" && typeof b === "number" && Number.isSafeInteger(a + b)) return a + b;
  return fromBig(BigInt(a) + BigInt(b), machine);
}

export function negate(a: Integer): Integer {
  return a === 0 ? 0 : -a;
}

export function multiply(a: Integer, b: Integer, machine: Machine): Integer {
  if (a === 0 || b === 0) return 0;
  if (typeof a === "number" && typeof b === "number" && Number.isSafeInteger(a * b)) return a * b;
  return fromBig(BigInt(a) * BigInt(b), machine);
}

/** The remainder has the sign of the divisor, so that −1 mod 5 is 4. */
export function modulo(a: Integer, b: Integer, machine: Machine): Integer {
  if (b === 0) machine.fail("Nothing can be divided by 0.");
  if (typeof a === "number" && typeof b === "number" && a >= 0 && b > 0) return a % b;
  const divisor = BigInt(b);
  return fromBig(((BigInt(a) % divisor) + divisor) % divisor, machine);
}

/** Rounds down. */
export function quotient(a: Integer, b: Integer, machine: Machine): Integer {
  const rest = modulo(a, b, machine);
  if (typeof a === "number" && typeof b === "number" && a >= 0 && b > 0) return (a - (a % b)) / b;
  return fromBig((BigInt(a) - BigInt(rest)) / BigInt(b), machine);
}

/** By repeated squaring, so a result that is too large is found out within a few steps. */
export function power(base: Integer, exponent: Integer, machine: Machine): Integer {
  if (exponent < 0) machine.fail("A power cannot be negative here: there are only whole numbers.");
  let result: Integer = 1;
  for (const bit of exponent.toString(2)) {
    machine.spend(1);
    result = multiply(result, result, machine);
    if (bit === "1") result = multiply(result, base, machine);
  }
  return result;
}

/** n(n − 1)…(n − k + 1): the ways to put k of n things in order. */
export function arrangements(n: Integer, k: Integer, machine: Machine): Integer {
  if (n < 0) machine.fail(`This needs a number that is 0 or more, not ${n}.`);
  if (k < 0 || k > n) return 0;
  let result: Integer = 1;
  for (let i = 0; i < k; i++) result = multiply(result, add(n, -i, machine), machine);
  return result;
}

export function binomial(n: Integer, k: Integer, machine: Machine): Integer {
  if (n < 0) machine.fail(`This needs a number that is 0 or more, not ${n}.`);
  if (k < 0 || k > n) return 0;
  const rest = add(n, negate(k), machine);
  let result: Integer = 1;
  for (let i = 0; i < k && i < rest; i++) {
    result = fromBig((BigInt(result) * (BigInt(n) - BigInt(i))) / BigInt(i + 1), machine);
  }
  return result;
}
