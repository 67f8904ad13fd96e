/** Puts what the prover found into sentences, with formulas between dollar signs. */
import Fraction from "fraction.js";
import { numeral } from "../words.ts";
import {
  type Factor,
  type Form,
  logDepth,
  monomialKey,
  multiply,
  N,
  rational,
} from "./algebra/form.ts";
import { formTex, monomialTex } from "./algebra/form-tex.ts";
import { trend } from "./algebra/scales.ts";
import { attempt } from "./algebra/sign.ts";
import type { Comparison } from "./compare.ts";
import type { Convergence } from "./convergence.ts";
import { middle } from "./numeric/interval.ts";
import type { Series } from "./series.ts";
import { TAIL } from "./written.ts";

const LONGEST_FORMULA = 140;

/** Whether it is rⁿ, for a constant r. */
function isGeometric([atom]: Factor): boolean {
  if (atom.kind !== "exp") return false;
  const growing = atom.monomial.filter(([{ isConstant }]) => !isConstant);
  return monomialKey(growing) === N[0].key;
}

/** Completes "It converges, since …" or "It diverges, since …". */
export function convergenceReason({ converges, scale }: Convergence): string {
  if (converges && scale.length === 0) return "its terms are zero in the end";
  if (trend(scale) >= 0) return "its terms do not tend to 0";
  const bound = `its terms end up ${converges ? "below" : "above"} a multiple of`;
  const like = `${bound} $${monomialTex(scale)}$`;
  if (scale.every(isGeometric)) return `${like}, a geometric series with $r < 1$`;
  const depths = scale.map(([atom]) => logDepth(atom));
  if (depths.includes(undefined)) {
    return converges ? `${like}, which shrinks fast enough` : like;
  }
  if (depths.some((depth) => depth !== 0)) return `${like} (integral test)`;
  return `${like}, a p-series with $p ${converges ? ">" : "\\le"} 1$`;
}

/** A positive multiple whose coefficients are whole and have no common factor. */
function inLowestTerms(form: Form): Form {
  const common = form.reduce((all, { coefficient }) => all.gcd(coefficient), new Fraction(0));
  return multiply(form, rational(common.inverse()));
}

function proofText(difference: Form, settled: number): string {
  const checked = `The terms before $n = ${TAIL}$ were checked one by one.`;
  if (difference.length === 0) return `${checked} From there on they are equal.`;
  const tex = attempt(() => formTex(inLowestTerms(difference)));
  const isShown = tex !== undefined && tex.length <= LONGEST_FORMULA;
  const cleared = `Over a common denominator, $b_n - a_n$ ${isShown ? `has the sign of $${tex}$` : "is a long sum"}`;
  if (tex === "1") {
    return `${checked} From there on, $b_n - a_n$ simplifies to something plainly positive.`;
  }
  return `${cleared}. Bounding its terms shows that it is never negative from $n = ${settled}$ on, and every smaller $n$ was checked too.`;
}

/** The two terms at n, to as many figures as it takes to tell them apart. */
function valuesText(a: Series, b: Series, n: number): string {
  const [first, second] = [a.at(n), b.at(n)];
  if (!first || !second || first[0] <= second[1] || first[1] === Infinity) return "";
  const shown = (figures: number) =>
    [first, second].map((value) => Number(middle(value).toPrecision(figures)));
  const [larger, smaller] = [3, 6, 9, 12].map(shown).find(([x, y]) => x > y) ?? shown(15);
  const tex = (value: number) => String(value).replace(/e\+?(.+)/, "\\cdot 10^{$1}");
  return `: $a_n \\approx ${tex(larger)}$ but $b_n \\approx ${tex(smaller)}$`;
}

export function comparisonText(a: Series, b: Series, comparison: Comparison): string {
  switch (comparison.status) {
    case "equal":
      return "The two terms simplify to the same thing, so $a_n = b_n$ for every $n$.";
    case "proved":
      return proofText(comparison.difference, comparison.settled);
    case "refuted":
      return `It fails at n = ${numeral(comparison.at)}${valuesText(a, b, comparison.at)}.`;
    default:
      return "This could be neither proved nor refuted, so it is allowed to stand.";
  }
}
