/**
 * A part of a domain, on which each whole variable is a linear function of counters that run
 * through 0, 1, 2, … independently. Each way of cutting one gives regions that cover it exactly.
 */
import type Fraction from "fraction.js";
import { range } from "../lists.ts";
import { add, atomForm, type Form, multiply, rational, Undecided } from "../series/algebra/form.ts";
import { ANYTHING } from "../series/numeric/interval.ts";

/** A constant, and a whole multiple of each counter. */
export interface Linear {
  readonly constant: number;
  readonly slopes: Readonly<Record<string, number>>;
}

export type Region = Readonly<Record<string, Linear>>;

/** What to put for one counter, in each of the regions that a region is cut into. */
export class Cut {
  constructor(
    readonly cases: readonly (readonly [counter: string, value: Linear])[],
    /** Whether it is made only in the hope that a sign will show. */
    readonly isHopeful = false,
  ) {}
}

const WIDEST_CUT = 64;

/** An unknown of the algebra. The first character of its name tells its kind. */
export const unknown = (name: string): Form => atomForm({ kind: "bounded", name, range: ANYTHING });

export const COUNTER = "#";

export function linearForm({ constant, slopes }: Linear): Form {
  const terms = Object.entries(slopes).map(([counter, slope]) =>
    multiply(rational(slope), unknown(counter)),
  );
  return add(rational(constant), [], ...terms);
}

export function countersIn(form: Form): string[] {
  const atoms = form.flatMap(({ monomial }) => monomial.map(([atom]) => atom));
  const names = atoms.map((atom) => ("name" in atom ? atom.name : ""));
  return [...new Set(names.flatMap((name) => name.match(/#[A-Za-z]/g) ?? []))];
}

export function isCounterPower([atom, { s, d }]: Form[number]["monomial"][number]): boolean {
  return "name" in atom && atom.name.startsWith(COUNTER) && s > 0n && d === 1n;
}

function small(value: Fraction): number {
  if (value.d !== 1n || value.n > 1_000_000n) throw new Undecided();
  return value.valueOf();
}

export function isLinear(form: Form): boolean {
  return form.every(
    ({ monomial: [first, second] }) =>
      !first || (!second && isCounterPower(first) && first[1].equals(1)),
  );
}

/** Throws a `Cut` by residues if the form is linear with fractions for slopes. */
export function linearOf(form: Form): Linear {
  if (!isLinear(form)) throw new Undecided();
  requireWholeSlopes(form);
  const slopes: Record<string, number> = {};
  let constant = 0;
  for (const term of form) {
    if (term.key === "") constant = small(term.coefficient);
    else slopes[countersIn([term])[0]] = small(term.coefficient);
  }
  return { constant, slopes };
}

/** For a polynomial in the counters: cuts until only its constant term can be a fraction. */
export function requireWholeSlopes(form: Form): void {
  if (!form.every(({ monomial }) => monomial.every(isCounterPower))) throw new Undecided();
  const broken = form.find(({ key, coefficient }) => key !== "" && coefficient.d !== 1n);
  if (broken) throw byResidues(countersIn([broken])[0], Number(broken.coefficient.d));
}

export function byResidues(counter: string, modulus: number): Cut {
  if (modulus > WIDEST_CUT) throw new Undecided();
  return new Cut(
    range(modulus).map((constant) => [counter, { constant, slopes: { [counter]: modulus } }]),
  );
}

/** Each of a counter's first values alone, and then all the rest. */
export function peeling(counter: string, values: number, isHopeful = false): Cut {
  if (values > WIDEST_CUT) throw new Undecided();
  const alone = range(values).map((constant): Linear => ({ constant, slopes: {} }));
  const rest: Linear = { constant: values, slopes: { [counter]: 1 } };
  return new Cut(
    [...alone, rest].map((value) => [counter, value]),
    isHopeful,
  );
}

/** Whether it is at least 0 throughout, or below 0 throughout. Otherwise this throws a `Cut`. */
export function isNatural({ constant, slopes }: Linear): boolean {
  const entries = Object.entries(slopes);
  const [up] = entries.find(([, slope]) => slope > 0) ?? [];
  const [down] = entries.find(([, slope]) => slope < 0) ?? [];
  if (up && down) {
    const both = { [up]: 1, [down]: 1 };
    throw new Cut([
      [up, { constant: 0, slopes: both }],
      [down, { constant: 1, slopes: both }],
    ]);
  }
  if (up && constant < 0) throw peeling(up, Math.ceil(-constant / slopes[up]));
  if (down && constant >= 0) throw peeling(down, Math.floor(constant / -slopes[down]) + 1);
  return constant >= 0;
}

export function pieces(region: Region, { cases }: Cut): Region[] {
  return cases.map(([counter, value]) =>
    Object.fromEntries(
      Object.entries(region).map(([letter, linear]) => [letter, replaced(linear, counter, value)]),
    ),
  );
}

function replaced(linear: Linear, counter: string, value: Linear): Linear {
  const { [counter]: times = 0, ...others } = linear.slopes;
  if (times === 0) return linear;
  const slopes: Record<string, number> = { ...others };
  for (const [other, slope] of Object.entries(value.slopes)) {
    slopes[other] = (slopes[other] ?? 0) + times * slope;
  }
  const constant = linear.constant + times * value.constant;
  if (![constant, ...Object.values(slopes)].every(Number.isSafeInteger)) throw new Undecided();
  return { constant, slopes };
}
