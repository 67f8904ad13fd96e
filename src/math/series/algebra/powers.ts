/** Powers, logarithms and factorials of forms. The caller vouches that each base is positive. */
import Fraction from "fraction.js";
import { range } from "../../lists.ts";
import {
  type Atom,
  add,
  asRational,
  atomForm,
  atomOf,
  type Factor,
  type Form,
  type Monomial,
  monomialPower,
  monomialProduct,
  monomialQuotient,
  multiply,
  N,
  rational,
  rationalPower,
  subtract,
  termForm,
  UNIT,
  Undecided,
} from "./form.ts";

const LARGEST_TRIAL_DIVISOR = 1000n;
const LARGEST_FACTORIAL = 500;
const LARGEST_SHIFT = 12;

export function factorise(whole: bigint): Monomial {
  const primes: bigint[] = [];
  let rest = whole;
  for (let divisor = 2n; divisor <= LARGEST_TRIAL_DIVISOR && divisor * divisor <= rest; divisor++) {
    for (; rest % divisor === 0n; rest /= divisor) primes.push(divisor);
  }
  if (rest > 1n) primes.push(rest);
  return monomialProduct(
    [],
    primes.map((value) => [atomOf({ kind: "integer", value }), UNIT]),
  );
}

/** Takes out the least power of each positive atom. What is left has the same sign, and no denominators. */
export function takeOutCommon(form: Form): { common: Monomial; rest: Form } {
  if (asRational(form)) return { common: [], rest: form };
  const atoms = new Map(form.flatMap(({ monomial }) => monomial.map(([a]) => [a.key, a] as const)));
  const leastPower = (atom: Atom): Factor => {
    const powers = form.map(
      ({ monomial }) => monomial.find(([{ key }]) => key === atom.key)?.[1] ?? new Fraction(0),
    );
    return [atom, powers.reduce((least, power) => (power.lt(least) ? power : least))];
  };
  const positive = [...atoms.values()].filter((atom) => atom.isPositive);
  const common = monomialProduct([], positive.map(leastPower));
  const terms = form.map((term) =>
    termForm(term.coefficient, monomialQuotient(term.monomial, common)),
  );
  return { common, rest: add(...terms) };
}

/** A positive form as a positive rational times a product of positive atoms. */
function asProduct(form: Form): { size: Fraction; monomial: Monomial } {
  const { common, rest } = takeOutCommon(form);
  if (rest.length === 0) throw new Undecided();
  const size = rest[0].coefficient.abs();
  if (asRational(rest)) return { size, monomial: common };
  const group = atomOf({ kind: "group", of: multiply(rest, rational(size.inverse())) });
  return { size, monomial: monomialProduct(common, [[group, UNIT]]) };
}

function asAtoms(form: Form): Monomial {
  const { size, monomial } = asProduct(form);
  return monomialProduct(monomial, monomialQuotient(factorise(size.n), factorise(size.d)));
}

export function power(base: Form, exponent: Fraction): Form {
  if (exponent.d !== 1n) return termForm(UNIT, monomialPower(asAtoms(base), exponent));
  const { size, monomial } = asProduct(base);
  return termForm(rationalPower(size, exponent), monomialPower(monomial, exponent));
}

export function reciprocal(form: Form): Form {
  return power(form, UNIT.neg());
}

export function lnOfMonomial(monomial: Monomial): Form {
  const logarithms = monomial.map(([atom, exponent]) =>
    termForm(
      exponent,
      atom.kind === "exp" ? atom.monomial : [[atomOf({ kind: "ln", atom }), UNIT]],
    ),
  );
  return add(...logarithms);
}

export function ln(form: Form): Form {
  return lnOfMonomial(asAtoms(form));
}

export function exp(form: Form): Form {
  const factors = form.map(({ coefficient, monomial }) => {
    const [atom, exponent] = monomial.length === 1 ? monomial[0] : [];
    if (atom?.kind === "ln" && exponent?.equals(1)) return atomForm(atom.atom, coefficient);
    return atomForm({ kind: "exp", monomial }, coefficient);
  });
  return multiply(...factors);
}

/** Of a natural number, or of kn + c for whole k > 0 and c, in terms of (kn)!. */
export function factorial(form: Form): Form {
  const shift = form.find(({ key }) => key === "")?.coefficient ?? new Fraction(0);
  const multiple = subtract(form, rational(shift));
  const slope = asRational(multiply(multiple, reciprocal(N)));
  if (slope?.d !== 1n || slope.s < 0n || shift.d !== 1n) throw new Undecided();

  const steps = Number(shift.n);
  const product = (first: number) =>
    multiply(...range(steps).map((i) => add(multiple, rational(first + i))));
  if (slope.n === 0n) {
    if (shift.s < 0n || steps > LARGEST_FACTORIAL) throw new Undecided();
    return product(1);
  }
  if (steps > LARGEST_SHIFT) throw new Undecided();
  const correction = shift.s < 0n ? reciprocal(product(1 - steps)) : product(1);
  return multiply(atomForm({ kind: "factorial", of: multiple }), correction);
}
