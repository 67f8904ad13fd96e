/**
 * Finds the geometric series or p-series that settles a series' class. The terms are already known
 * to end up within a multiple of their leading scale, so any yardstick on the right side of that
 * scale will do. A constant is then guessed from the first terms, and given to the prover.
 */
import Fraction from "fraction.js";
import { InputError } from "../../text/input-error.ts";
import { range } from "../lists.ts";
import {
  type Factor,
  logDepth,
  type Monomial,
  monomialKey,
  monomialPower,
  monomialProduct,
  monomialQuotient,
  multiply,
  N,
  rational,
  termForm,
} from "./algebra/form.ts";
import { formTex, monomialTex } from "./algebra/form-tex.ts";
import { exp, ln } from "./algebra/powers.ts";
import { trend } from "./algebra/scales.ts";
import { attempt } from "./algebra/sign.ts";
import { compare, isProved } from "./compare.ts";
import type { Convergence } from "./convergence.ts";
import { middle } from "./numeric/interval.ts";
import { seriesFrom } from "./read.ts";
import type { Series } from "./series.ts";

export interface Benchmark {
  readonly family: "geometric" | "p-series";
  /** Its nth term: a majorant if the series converges, and a minorant if not. */
  readonly tex: string;
  /** Whether that term has a constant factor. */
  readonly isMultiple: boolean;
  /** The bound is an equality, or holds for every n, or holds in the end for some multiple. */
  readonly holds: "equal" | "always" | "eventually";
}

interface Yardstick {
  readonly family: Benchmark["family"];
  readonly scale: Monomial;
}

const TERMS_LOOKED_AT = 40;
const LARGEST_CONSTANT = 1000;
/** Keeps a ratio that is whole from being rounded past itself. */
const SLACK = 1e-9;

const [{ monomial: LINEAR }] = N;
const [{ monomial: LOG }] = ln(N);
const [{ monomial: HALVING }] = exp(multiply(N, ln(rational(new Fraction(1, 2)))));

/** The values of p that are tried where the series' own will not do. */
const CONVERGENT_POWERS = ["2", "3/2", "5/4", "11/10", "101/100"];

/** Whether it is the exponential of a constant times this monomial. */
function isExponentialOf([atom]: Factor, growth: Monomial): boolean {
  if (atom.kind !== "exp") return false;
  const growing = atom.monomial.filter(([{ isConstant }]) => !isConstant);
  return monomialKey(growing) === monomialKey(growth);
}

function pSeries(p: string): Yardstick {
  return { family: "p-series", scale: monomialPower(LINEAR, new Fraction(p).neg()) };
}

/** The most natural come first: those that are a part of the scale itself. */
function yardsticks({ converges, scale }: Convergence): Yardstick[] {
  const isPower = (factor: Factor) => logDepth(factor[0]) === 0 || isExponentialOf(factor, LOG);
  const ownPower: Yardstick = { family: "p-series", scale: scale.filter(isPower) };
  if (!converges) return [ownPower, pSeries("1")];
  return [
    { family: "geometric", scale: scale.filter((factor) => isExponentialOf(factor, LINEAR)) },
    { family: "geometric", scale: HALVING },
    ownPower,
    ...CONVERGENT_POWERS.map(pSeries),
  ];
}

function settles({ converges, scale }: Convergence, yardstick: Yardstick): boolean {
  // Of geometric series and p-series, just those whose terms fall faster than 1/n converge.
  const isSummable = trend(monomialProduct(yardstick.scale, LINEAR)) < 0;
  const excess = trend(monomialQuotient(scale, yardstick.scale));
  return converges ? isSummable && excess <= 0 : !isSummable && excess >= 0;
}

/** Round constants that the first terms suggest. They prove nothing. */
function likelyConstants(series: Series, plain: Series): Fraction[] {
  const ratios = range(TERMS_LOOKED_AT).map((step) => {
    const [own, other] = [series.at(series.from + step), plain.at(series.from + step)];
    return own && other ? middle(own) / middle(other) : Number.NaN;
  });
  const least = Math.min(...ratios);
  if (!series.converges && least + SLACK >= 1 && least < LARGEST_CONSTANT) {
    return [Math.floor(least + SLACK), 1].map((whole) => new Fraction(whole));
  }
  const size = series.converges ? Math.max(...ratios) : 1 / least;
  if (!(size < LARGEST_CONSTANT)) return [];
  const whole = Math.max(1, Math.ceil(size - SLACK));
  return [whole, whole + 1].map((k) => (series.converges ? new Fraction(k) : new Fraction(1, k)));
}

/** A multiple of the yardstick that is proved to bound every term. */
function everyTermBound(series: Series, { family, scale }: Yardstick): Benchmark | undefined {
  for (const constant of likelyConstants(series, seriesFrom(monomialTex(scale)))) {
    const tex = formTex(termForm(constant, scale));
    const bound = seriesFrom(tex);
    const comparison = series.converges ? compare(series, bound) : compare(bound, series);
    if (!isProved(comparison)) continue;
    const holds = comparison.status === "equal" ? "equal" : "always";
    return { family, tex, isMultiple: !constant.equals(1), holds };
  }
  return undefined;
}

export function benchmarkOf(series: Series): Benchmark | undefined {
  const { convergence } = series;
  const found =
    convergence && yardsticks(convergence).find((one) => attempt(() => settles(convergence, one)));
  if (!found) return undefined;
  try {
    // A yardstick's own sum starts at 1, so nothing is proved about n = 0.
    const bound = series.from > 0 && everyTermBound(series, found);
    if (bound) return bound;
  } catch (error) {
    // An author's ratio may be too long to write as a series.
    if (!(error instanceof InputError)) throw error;
  }
  const tex = monomialTex(found.scale);
  return { family: found.family, tex, isMultiple: false, holds: "eventually" };
}
