/** Puts what the prover found into sentences, with formulas between dollar signs. */
import Fraction from "fraction.js";
import { type Form, multiply, rational } from "./algebra/form.ts";
import { formTex, monomialTex } from "./algebra/form-tex.ts";
import { trend } from "./algebra/scales.ts";
import { attempt } from "./algebra/sign.ts";
import { type Benchmark, benchmarkOf } from "./benchmark.ts";
import { type Comparison, whereItFails } from "./compare.ts";
import { middle } from "./numeric/interval.ts";
import type { Series } from "./series.ts";
import { TAIL } from "./written.ts";

const LONGEST_FORMULA = 140;

function benchmarkText({ family, tex, isMultiple, holds }: Benchmark, converges: boolean): string {
  const kind =
    family === "geometric"
      ? "a geometric series with $r < 1$"
      : `a $p$-series with $p ${converges ? ">" : "\\le"} 1$`;
  const known = `$\\sum ${tex}$, ${isMultiple ? "a multiple of " : ""}${kind}`;
  if (holds === "equal") return `it is ${known}`;
  if (holds === "always") return `each term is at ${converges ? "most" : "least"} that of ${known}`;
  return `its terms end up ${converges ? "below" : "above"} a multiple of those of ${known}`;
}

/** Completes "It converges, since …" or "It diverges, since …", for a series of known class. */
export function convergenceReason(series: Series): string {
  if (!series.convergence) return "";
  const { converges, scale } = series.convergence;
  if (converges && scale.length === 0) return "its terms are zero in the end";
  if (trend(scale) >= 0) return "its terms do not tend to 0";
  const benchmark = benchmarkOf(series);
  if (benchmark) return benchmarkText(benchmark, converges);
  // What is left lies very near to 1/n, as 1/(n ln n) does.
  const bound = `${converges ? "below" : "above"} a multiple of $${monomialTex(scale)}$`;
  return `its terms end up ${bound}, whose integral is ${converges ? "finite" : "infinite"}`;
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
  if (n === Infinity) return "";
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
      return `It fails ${whereItFails(comparison)}${valuesText(a, b, comparison.at)}.`;
    default:
      return "This inequality could be neither proved nor refuted, so it may be false.";
  }
}
