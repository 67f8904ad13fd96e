/** Writes a form as TeX, for the arguments that students read. */
import Fraction from "fraction.js";
import {
  type Atom,
  type Factor,
  type Form,
  isConstant,
  type Monomial,
  monomialPower,
  multiply,
  N,
  termForm,
  UNIT,
} from "./form.ts";
import { exp, ln, lnOfMonomial, reciprocal } from "./powers.ts";

const bracketed = (tex: string) => `\\left(${tex}\\right)`;
const asBase = (tex: string) => (/^(\d+|[ne]|\\pi )$/.test(tex) ? tex : bracketed(tex));

function atomTex(atom: Atom): string {
  switch (atom.kind) {
    case "n":
      return "n";
    case "pi":
      return "\\pi ";
    case "integer":
      return String(atom.value);
    case "bounded":
      return "\\theta ";
    case "ln":
      return `\\ln ${asBase(atomTex(atom.atom))}`;
    case "exp":
      return atom.monomial.length === 0 ? "e" : `e^{${monomialTex(atom.monomial)}}`;
    case "group":
      return formTex(atom.of);
    case "abs":
      return `\\left|${formTex(atom.of)}\\right|`;
    case "factorial":
      return `${asBase(formTex(atom.of))}!`;
    default:
      return `\\${atom.kind} ${asBase(formTex(atom.of))}`;
  }
}

/** The exponent of n, if the factor is a power such as exp(π ln n). */
function irrationalPower([atom, exponent]: Factor): Form | undefined {
  if (atom.kind !== "exp") return undefined;
  const power = multiply(termForm(exponent, atom.monomial), reciprocal(ln(N)));
  return isConstant(power) ? power : undefined;
}

function factorTex([atom, exponent]: Factor): string {
  const power = irrationalPower([atom, exponent]);
  if (power) return `n^{${formTex(power)}}`;
  const base = atomTex(atom);
  if (exponent.equals(1)) return atom.kind === "group" ? bracketed(base) : base;
  if (exponent.equals(new Fraction(1, 2))) return `\\sqrt{${base}}`;
  return `${asBase(base)}^{${exponent.toFraction()}}`;
}

const isNthPower = ([atom]: Factor) =>
  atom.kind === "exp" &&
  atom.monomial.some(([{ kind }, exponent]) => kind === "n" && exponent.equals(1));

/** 2ⁿ 3⁻ⁿ is written as (2/3)ⁿ. */
function nthPowerTex(factors: Monomial): string[] {
  if (factors.length === 0) return [];
  return [`${asBase(formTex(exp(multiply(lnOfMonomial(factors), reciprocal(N)))))}^n`];
}

function productTex(whole: bigint, parts: readonly string[]): string {
  const all = whole === 1n && parts.length > 0 ? parts : [String(whole), ...parts];
  return all.reduce((tex, part) => `${tex}${/^\d/.test(part) ? "\\cdot " : "\\,"}${part}`);
}

function termTex(size: Fraction, monomial: Monomial): string {
  const others = monomial.filter((factor) => !isNthPower(factor));
  const above = others.filter(([, exponent]) => exponent.s > 0n);
  const below = monomialPower(
    others.filter(([, exponent]) => exponent.s < 0n),
    UNIT.neg(),
  );
  const parts = [...nthPowerTex(monomial.filter(isNthPower)), ...above.map(factorTex)];
  const top = productTex(size.n, parts);
  if (size.d === 1n && below.length === 0) return top;
  return `\\frac{${top}}{${productTex(size.d, below.map(factorTex))}}`;
}

export function monomialTex(monomial: Monomial): string {
  return formTex(termForm(UNIT, monomial));
}

/** Positive terms come first. */
export function formTex(form: Form): string {
  const terms = form
    .toReversed()
    .sort((a, b) => Number(b.coefficient.s - a.coefficient.s))
    .map(({ coefficient: c, monomial }) => `${c.s < 0n ? "-" : "+"}${termTex(c, monomial)}`);
  return terms.join("").replace(/^\+/, "") || "0";
}
