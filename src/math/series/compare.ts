/** Decides whether aₙ ≤ bₙ for every n at which both series have a term. */
import Fraction from "fraction.js";
import { numeral } from "../../text/words.ts";
import { expand } from "./algebra/expand.ts";
import { type Form, naturalPower, subtract } from "./algebra/form.ts";
import { takeOutCommon } from "./algebra/powers.ts";
import { levels } from "./algebra/scales.ts";
import { attempt, constantSign, nonNegative } from "./algebra/sign.ts";
import { FAR_TAIL } from "./convergence.ts";
import { evaluate } from "./numeric/evaluate.ts";
import { minus, signOf } from "./numeric/interval.ts";
import type { Series } from "./series.ts";
import { TAIL } from "./written.ts";

export interface Refutation {
  readonly status: "refuted";
  /** An n that breaks the inequality. Infinity stands for every n that is large enough. */
  readonly at: number;
  /** Whether it was found only by looking far beyond the stretches of a proof. */
  readonly isRemote?: boolean;
}

export type Comparison =
  | { readonly status: "equal" }
  | {
      readonly status: "proved";
      /** In the tail it has the sign of bₙ − aₙ. */
      readonly difference: Form;
      /** One estimate covers every n from here on. */
      readonly settled: number;
    }
  | Refutation
  | { readonly status: "undecided" };

/** Looking at a few terms proves nothing, but is the quickest way to refute. */
const TERMS_LOOKED_AT = 64;

/** The last power of ten at which terms are compared. */
const MOST_DIGITS = 300;

/** Raising both sides to one of these may do away with a root. */
const POWERS_TRIED = [1, 2, 3, 4, 5, 6].map((power) => new Fraction(power));

function quickSign(a: Series, b: Series, n: number): number | undefined {
  const [smaller, larger] = [a.at(n), b.at(n)];
  return smaller && larger && signOf(minus(larger, smaller));
}

/** The sign of bₙ − aₙ. Ties and near ties are settled exactly. */
function signAt(a: Series, b: Series, n: number): number | undefined {
  const quick = quickSign(a, b, n);
  if (quick) return quick;
  const [smaller, larger] = [a.exactlyAt(n), b.exactlyAt(n)];
  if (!smaller || !larger || !a.form || !b.form) return undefined;
  for (const power of POWERS_TRIED) {
    const sign = attempt(() => constantSign(gapOfPowers(smaller, larger, power)));
    if (sign !== undefined) return sign;
  }
  return undefined;
}

/** For non-negative a and b, it has the sign of b − a. */
function gapOfPowers(a: Form, b: Form, power: Fraction): Form {
  return subtract(naturalPower(b, power), naturalPower(a, power));
}

export function compare(a: Series, b: Series): Comparison {
  const headSigns: (number | undefined)[] = [];
  for (let n = Math.max(a.from, b.from); n <= TERMS_LOOKED_AT; n++) {
    const sign = n < TAIL ? signAt(a, b, n) : quickSign(a, b, n);
    if (sign === -1) return { status: "refuted", at: n };
    if (n < TAIL) headSigns.push(sign);
  }

  for (const power of POWERS_TRIED) {
    const tail = attempt(() => compareTails(a, b, power));
    if (!tail) continue;
    if (tail.status !== "proved") return tail;
    if (headSigns.includes(undefined)) break;
    const isEqual = tail.difference.length === 0 && !headSigns.includes(1);
    return isEqual ? { status: "equal" } : tail;
  }
  const at = remoteFailure(a, b);
  return at === undefined ? { status: "undecided" } : { status: "refuted", at, isRemote: true };
}

/** A power of ten that breaks the inequality, or Infinity if bₙ − aₙ is negative in the end. */
function remoteFailure(a: Series, b: Series): number | undefined {
  for (let digits = 2; digits <= MOST_DIGITS; digits++) {
    const n = Number(`1e${digits}`);
    const [smaller, larger] = [evaluate(a.term, n), evaluate(b.term, n)];
    if (smaller && larger && signOf(minus(larger, smaller)) === -1) return n;
  }
  const [smaller, larger] = [a.form, b.form];
  if (!smaller || !larger) return undefined;
  const leading = attempt(() => levels(expand(subtract(larger, smaller), FAR_TAIL)).at(0));
  return leading && signOf(leading.coefficient) === -1 ? Infinity : undefined;
}

/** Completes "It fails …". */
export function whereItFails({ at, isRemote }: Refutation): string {
  if (at === Infinity) return "for every n that is large enough";
  if (!isRemote) return `at n = ${numeral(at)}`;
  const digits = at.toExponential().split("+")[1];
  return `at n = 10${[...digits].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]).join("")}`;
}

function compareTails(a: Series, b: Series, power: Fraction): Comparison | undefined {
  if (!a.form || !b.form) return undefined;
  const hasRoot = [...a.form, ...b.form].some(({ monomial }) =>
    monomial.some(([atom, exponent]) => atom.kind === "group" && exponent.d === power.n),
  );
  if (power.gt(1) && !hasRoot) return undefined;

  const difference = takeOutCommon(gapOfPowers(a.form, b.form, power)).rest;
  const finding = nonNegative(difference, { signAt: (n) => signAt(a, b, n) });
  if (finding.status === "undecided") return undefined;
  if (finding.status === "fails") return { status: "refuted", at: finding.at };
  return { status: "proved", difference, settled: finding.settled };
}

export function isProved({ status }: Comparison): boolean {
  return status === "proved" || status === "equal";
}
