/** The pseudocode's words for divisibility. */
import { fromBig } from "./integers.ts";
import type { Machine } from "./machine.ts";
import { integer } from "./operands.ts";
import type { Value } from "./values.ts";
import { define, type LibraryFunction, noting } from "./word.ts";

const size = (n: bigint) => (n < 0n ? -n : n);

export function gcd(a: bigint, b: bigint): bigint {
  let [x, y] = [size(a), size(b)];
  while (y > 0n) [x, y] = [y, x % y];
  return x;
}

function powerMod(base: bigint, exponent: bigint, modulus: bigint): bigint {
  let result = 1n % modulus;
  for (const bit of exponent.toString(2)) {
    result = (result * result * (bit === "1" ? base : 1n)) % modulus;
  }
  return (result + modulus) % modulus;
}

const WITNESSES = [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n, 23n, 29n, 31n, 37n, 41n];
/** Sorenson and Webster showed that these witnesses expose every composite number below this. */
const SURE_BELOW = 3n * 10n ** 24n;

/** By Miller and Rabin's test. A number too large for that to be a proof is not called prime. */
export function isPrime(n: bigint): boolean {
  if (n < 2n || n >= SURE_BELOW) return false;
  if (WITNESSES.some((p) => n % p === 0n)) return WITNESSES.includes(n);
  return WITNESSES.every((witness) => {
    let exponent = n - 1n;
    for (; exponent % 2n === 0n; exponent /= 2n) {
      if (powerMod(witness, exponent / 2n, n) === n - 1n) return true;
    }
    return powerMod(witness, exponent, n) === 1n;
  });
}

/** With repeats, in increasing order. */
function primeFactors(n: bigint, machine: Machine): bigint[] {
  if (n < 1n) machine.fail(`This needs a number that is 1 or more, not ${n}.`);
  const factors: bigint[] = [];
  let rest = n;
  for (let p = 2n; p * p <= rest; p++) {
    machine.spend(1);
    for (; rest % p === 0n; rest /= p) factors.push(p);
  }
  return rest > 1n ? [...factors, rest] : factors;
}

function divisors(n: bigint, machine: Machine): bigint[] {
  let found = [1n];
  for (const p of primeFactors(n, machine)) {
    machine.allocate(2 * found.length);
    found = [...new Set([...found, ...found.map((d) => d * p)])];
  }
  return found.sort((a, b) => (a < b ? -1 : 1));
}

/** By the extended algorithm of Euclid. */
function inverse(a: bigint, modulus: bigint, machine: Machine): bigint {
  if (modulus < 1n || gcd(a, modulus) !== 1n) machine.fail(`${a} has no inverse mod ${modulus}.`);
  let [r, nextR, s, nextS] = [((a % modulus) + modulus) % modulus, modulus, 1n, 0n];
  while (nextR > 0n) [r, nextR, s, nextS] = [nextR, r % nextR, nextS, s - (r / nextR) * nextS];
  return ((s % modulus) + modulus) % modulus;
}

/** A function of whole numbers. Long ones are paid for by their length. */
function onIntegers(
  parameters: string,
  help: string,
  call: (machine: Machine, ...numbers: bigint[]) => bigint | bigint[] | boolean,
): LibraryFunction {
  return define(parameters, help, (machine, ...values): Value => {
    const numbers = values.map((value) => BigInt(integer(value, machine)));
    const digits = numbers.join("").length;
    machine.spend(digits * (1 + (digits >> 5)));
    const result = call(machine, ...numbers);
    if (typeof result === "boolean") return result;
    return Array.isArray(result) ? result.map((n) => fromBig(n, machine)) : fromBig(result, machine);
  });
}

function prime(machine: Machine, n: bigint): boolean {
  if (n >= SURE_BELOW) machine.fail("A number to be tested for being prime has at most 24 digits.");
  if (isPrime(n)) return noting(machine, true, `${n} is prime.`);
  let factor = 2n;
  while (factor < 1000n && n % factor !== 0n) factor++;
  const isShown = factor < n && n % factor === 0n;
  return noting(machine, false, isShown ? `${n} = ${factor} × ${n / factor}.` : `${n} is not prime.`);
}

export const NUMBER_WORDS: Record<string, LibraryFunction> = {
  gcd: onIntegers("a, b", "The greatest common divisor.", (_, a, b) => gcd(a, b)),
  lcm: onIntegers("a, b", "The least common multiple.", (_, a, b) =>
    a * b === 0n ? 0n : size(a * b) / gcd(a, b),
  ),
  divides: onIntegers("d, n", "Whether n is a multiple of d.", (machine, d, n) => {
    const holds = d === 0n ? n === 0n : n % d === 0n;
    return noting(machine, holds, `${d} ${holds ? "divides" : "does not divide"} ${n}.`);
  }),
  prime: onIntegers("n", "Whether it is prime.", prime),
  factors: onIntegers("n", "Its prime factors, with repeats.", (machine, n) =>
    primeFactors(n, machine),
  ),
  divisors: onIntegers("n", "Its positive divisors.", (machine, n) => divisors(n, machine)),
  powermod: onIntegers("a, k, m", "The remainder of a^k on division by m.", (machine, a, k, m) =>
    k < 0n || m < 1n ? machine.fail("This needs k ≥ 0 and m ≥ 1.") : powerMod(a, k, m),
  ),
  inversemod: onIntegers("a, m", "The b below m with a * b mod m == 1.", (machine, a, m) =>
    inverse(a, m, machine),
  ),
};
