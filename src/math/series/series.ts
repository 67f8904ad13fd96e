import { InputError } from "../../text/input-error.ts";
import { numeral } from "../../text/words.ts";
import type { Formula } from "../formula/formula.ts";
import { bounds } from "./algebra/bounds.ts";
import { type Form, rational } from "./algebra/form.ts";
import { normalise, Undefined } from "./algebra/normalise.ts";
import { attempt, constantSign, nonNegative } from "./algebra/sign.ts";
import { type Convergence, decideConvergence } from "./convergence.ts";
import { evaluate } from "./numeric/evaluate.ts";
import { type Interval, signOf } from "./numeric/interval.ts";
import { TAIL, termOf, type WrittenSeries } from "./written.ts";

/** Where the tail cannot be proved sound, so many terms are searched for the cause. */
const SEARCHED_TERMS = 100;

/** A series, with what can be proved about it. */
export class Series {
  readonly term: Formula;
  readonly from: number;
  /** The term as a formula for the tail, if every term is proved defined and non-negative. */
  readonly form?: Form;
  readonly convergence?: Convergence;
  private readonly exactValues = new Map<number, Form | undefined>();
  private readonly values = new Map<number, Interval | undefined>();

  /** Throws an `InputError` if it has a term that is undefined or negative. */
  constructor(readonly written: WrittenSeries) {
    this.term = termOf(this.written);
    this.from = this.written.from;
    const headIsSound = this.checkTerms(this.from, TAIL);
    const tail = this.proveTail();
    if (!tail) this.checkTerms(TAIL, SEARCHED_TERMS);
    this.form = headIsSound ? tail : undefined;
    this.convergence = this.form && decideConvergence(this.form);
  }

  get converges(): boolean | undefined {
    return this.convergence?.converges;
  }

  exactlyAt(n: number): Form | undefined {
    if (!this.exactValues.has(n)) {
      const value = definedAt(n, () => normalise(this.term, rational(n)));
      this.exactValues.set(n, value);
    }
    return this.exactValues.get(n);
  }

  /** Bounds on a term. */
  at(n: number): Interval | undefined {
    if (!this.values.has(n)) {
      const quick = evaluate(this.term, n);
      const exact = quick ? undefined : this.exactlyAt(n);
      this.values.set(n, exact ? attempt(() => bounds(exact)) : quick);
    }
    return this.values.get(n);
  }

  private signAt(n: number): number | undefined {
    const value = this.at(n);
    const quick = value && signOf(value);
    const exact = quick ? undefined : this.exactlyAt(n);
    return exact ? attempt(() => constantSign(exact)) : quick;
  }

  /** Whether these terms are all proved non-negative. */
  private checkTerms(first: number, end: number): boolean {
    for (let n = first; n < end; n++) {
      const sign = this.signAt(n);
      if (sign === undefined) return false;
      if (sign < 0) throw negativeAt(n);
    }
    return true;
  }

  private proveTail(): Form | undefined {
    return definedAt(TAIL, () => {
      const form = normalise(this.term);
      const finding = nonNegative(form, { signAt: (n) => this.signAt(n) });
      if (finding.status === "fails") throw negativeAt(finding.at);
      return finding.status === "holds" ? form : undefined;
    });
  }
}

function negativeAt(n: number): InputError {
  const cause = "and the comparison test needs terms that are not.";
  return new InputError(`At n = ${numeral(n)} the term is negative, ${cause}`);
}

function definedAt<T>(n: number, work: () => T): T | undefined {
  try {
    return attempt(work);
  } catch (error) {
    if (!(error instanceof Undefined)) throw error;
    throw new InputError(`At n = ${numeral(n)} the term ${error.message}.`);
  }
}
