/** The first coefficients of a formula's power series about 0. */
import type Fraction from "fraction.js";
import { Evaluator } from "../formula/evaluate.ts";
import { raise } from "../formula/exact.ts";
import { binary, type Formula, figure, isConstant } from "../formula/formula.ts";
import { bounded, isFraction, ONE, ZERO } from "../formula/real.ts";
import { range } from "../lists.ts";
import { Undecided } from "../series/algebra/form.ts";
import { ifDecided } from "./prove.ts";

/** The coefficients that are known, from x⁰. Dividing by x loses one. */
type Series = readonly Fraction[];

const SPARE_TERMS = 6;

/** The sum of term(k) for k from `from` to `to`. */
function total(from: number, to: number, term: (k: number) => Fraction): Fraction {
  return range(to - from + 1).reduce((sum, k) => bounded(sum.add(term(from + k))), ZERO);
}

/** A series in which each coefficient follows from the earlier ones. */
function built(length: number, next: (n: number, earlier: Series) => Fraction): Series {
  const terms: Fraction[] = [];
  for (let n = 0; n < length; n++) terms.push(bounded(next(n, terms)));
  return terms;
}

const shorter = (a: Series, b: Series) => Math.min(a.length, b.length);

function times(a: Series, b: Series): Series {
  const product = (k: number, n: number) => (a[k].n === 0n ? ZERO : a[k].mul(b[n - k]));
  return built(shorter(a, b), (n) => total(0, n, (k) => product(k, n)));
}

function over(a: Series, b: Series): Series {
  if (shorter(a, b) === 0 || (b[0].n === 0n && a[0].n !== 0n)) throw new Undecided();
  if (b[0].n === 0n) return over(a.slice(1), b.slice(1));
  return built(shorter(a, b), (n, c) => a[n].sub(total(1, n, (k) => b[k].mul(c[n - k]))).div(b[0]));
}

/** If c = aᵖ then a c′ = p a′ c, which gives each coefficient of c. */
function power(a: Series, p: Fraction): Series {
  if (a.length === 0) return a;
  if (a[0].n === 0n) {
    if (p.d !== 1n || p.s < 0n) throw new Undecided();
    const one = a.map((_, n) => (n === 0 ? ONE : ZERO));
    return range(Math.min(p.valueOf(), a.length)).reduce<Series>((c) => times(a, c), one);
  }
  const first = raise(a[0], p);
  if (!first) throw new Undecided();
  return built(a.length, (n, c) =>
    n === 0
      ? first
      : total(1, n, (k) =>
          p
            .add(1)
            .mul(k)
            .sub(n)
            .mul(a[k])
            .mul(c[n - k]),
        ).div(a[0].mul(n)),
  );
}

function exp(a: Series): Series {
  if (a[0]?.n !== 0n) throw new Undecided();
  return built(a.length, (n, c) =>
    n === 0 ? ONE : total(1, n, (k) => a[k].mul(k).mul(c[n - k])).div(n),
  );
}

function ln(a: Series): Series {
  if (!a[0]?.equals(1)) throw new Undecided();
  const slope = over(
    a.slice(1).map((term, n) => term.mul(n + 1)),
    a,
  );
  return [ZERO, ...slope.map((term, n) => term.div(n + 1))];
}

/** For a formula in one variable. There are none if it has no series with rational coefficients. */
export function coefficients(formula: Formula, wanted: number): Fraction[] | undefined {
  const evaluator = new Evaluator();
  const monomial = (degree: number, coefficient: Fraction) =>
    range(wanted + SPARE_TERMS).map((n) => (n === degree ? coefficient : ZERO));

  function fraction(constant: Formula): Fraction {
    const value = isConstant(constant) ? evaluator.value(constant) : undefined;
    if (!value || !isFraction(value)) throw new Undecided();
    return value;
  }

  function of(part: Formula): Series {
    if (isConstant(part)) return monomial(0, fraction(part));
    switch (part.type) {
      case "variable":
        return monomial(1, ONE);
      case "negate":
        return of(part.of).map((term) => term.neg());
      case "add":
      case "subtract": {
        const [a, b] = [of(part.left), of(part.right)];
        return built(shorter(a, b), (n) => (part.type === "add" ? a[n].add(b[n]) : a[n].sub(b[n])));
      }
      case "multiply":
        return times(of(part.left), of(part.right));
      case "divide":
        return over(of(part.left), of(part.right));
      case "power":
        if (part.left.type === "e") return exp(of(part.right));
        return power(of(part.left), fraction(part.right));
      case "root":
        return power(of(part.right), fraction(binary("divide", figure(1), part.left)));
      case "exp":
        return exp(of(part.of));
      case "ln":
        return ln(of(part.of));
      default:
        throw new Undecided();
    }
  }
  return ifDecided(() => of(formula).slice(0, wanted));
}
