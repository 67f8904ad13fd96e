/** Decides convergence by limit comparison with the leading scale of the terms. */
import { expand } from "./algebra/expand.ts";
import {
  type Form,
  type Monomial,
  monomialProduct,
  monomialQuotient,
  N,
  Undecided,
} from "./algebra/form.ts";
import { ln, lnOfMonomial } from "./algebra/powers.ts";
import { levels, trend } from "./algebra/scales.ts";
import { attempt } from "./algebra/sign.ts";

/** Convergence depends only on the far tail, where remainders are at their smallest. */
export const FAR_TAIL = [1e12, Infinity] as const;

const [{ monomial: LINEAR }] = N;
const [{ monomial: LOG }] = ln(N);
const [{ monomial: LOG_LOG }] = ln(ln(N));

export interface Convergence {
  readonly converges: boolean;
  /** The terms are at most a multiple of it if they converge, and at least one if not. */
  readonly scale: Monomial;
}

/** Bertrand's series: Σ 1/(n (ln n)^q) converges exactly when q > 1. */
function isSummable(scale: Monomial): boolean {
  const excess = monomialProduct(scale, monomialProduct(LINEAR, LOG));
  if (trend(excess) >= 0) return false;
  const [fall] = levels(lnOfMonomial(excess));
  if (trend(monomialQuotient(fall.scale, LOG_LOG)) < 0) throw new Undecided();
  return true;
}

/** For terms that are known not to be negative. */
export function decideConvergence(term: Form): Convergence | undefined {
  return attempt(() => {
    const all = levels(expand(term, FAR_TAIL));
    if (all.length === 0 || isSummable(all[0].scale)) {
      return { converges: true, scale: all[0]?.scale ?? [] };
    }
    // A leading level such as sin² n may touch zero, and leave the matter to the next.
    const firm = all.find(({ coefficient: [low] }) => low !== 0);
    const isFloor = firm && firm.coefficient[0] > 0 && !isSummable(firm.scale);
    return isFloor ? { converges: false, scale: firm.scale } : undefined;
  });
}
