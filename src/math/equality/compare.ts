/**
 * Whether an answer equals a formula throughout a domain. A difference is always shown by exact
 * values, and "equal" is always proved. What is neither is said to agree as far as it was checked.
 */
import { Evaluator, type Point } from "../formula/evaluate.ts";
import { type Formula, subformulas } from "../formula/formula.ts";
import { plain } from "../formula/plain.ts";
import { DivisionByZero, differ, NoValue, OutOfReach, type Real } from "../formula/real.ts";
import type { Sequence } from "../formula/sequence.ts";
import { type Domain, lettersOf } from "./domain.ts";
import { nearPoints, pointsAround, scalesOf } from "./points.ts";
import { coefficients } from "./power-series.ts";
import { ifDecided, proveEqual } from "./prove.ts";

export interface Difference {
  readonly status: "differs";
  /** Where they differ, or else the power whose coefficients do. */
  readonly at: Point | number;
  readonly wanted: Real;
  /** There is none where the answer has no value. */
  readonly given?: Real;
}

export type Comparison =
  | Difference
  | { readonly status: "equal" }
  /** They agree at each of the first `points` of the domain, up to `last`, and at some far ones. */
  | { readonly status: "agrees"; readonly points: number; readonly last: Point };

const FIRST_POINTS = 12;
const FIRST_COEFFICIENTS = 12;
const POINTS_FOR_EACH_LETTER = 100;
const MOST_SCALES = 24;
const FAR = [499n, 10n ** 6n, 10n ** 30n];

/** Throws `OutOfReach` for an answer that is too large to check where it matters. */
export function compare(
  wanted: Formula,
  given: Formula,
  domain: Domain,
  sequences: readonly Sequence[] = [],
): Comparison {
  const letters = lettersOf(domain);
  const near = nearPoints(domain, POINTS_FOR_EACH_LETTER * Math.max(1, letters.length));
  const trial = new Trial(wanted, given, domain, sequences);

  const bySeries = () =>
    letters.length === 1 && domain.reals.length === 1 ? seriesDifference(wanted, given) : undefined;
  const early = domain.formal
    ? (bySeries() ?? trial.search(near))
    : trial.search(near.slice(0, FIRST_POINTS));
  if (early) return early;
  if (plain(wanted) === plain(given) || proveEqual(wanted, given, domain, sequences)) {
    return { status: "equal" };
  }

  const later = domain.formal ? undefined : (trial.search(near.slice(FIRST_POINTS)) ?? bySeries());
  if (later) return later;
  const { agreed, obstacle } = trial;
  if (agreed.length === 0 || (obstacle && agreed.length < Math.min(FIRST_POINTS, near.length))) {
    throw obstacle ?? new OutOfReach("That has no value where it can be checked.");
  }
  const far = farDifference(wanted, given, domain, sequences);
  return far ?? { status: "agrees", points: agreed.length, last: agreed[agreed.length - 1] };
}

function seriesDifference(wanted: Formula, given: Formula): Difference | undefined {
  const [ours, theirs] = [wanted, given].map((each) => coefficients(each, FIRST_COEFFICIENTS));
  if (!ours || !theirs) return undefined;
  const at = ours.findIndex((value, n) => theirs[n] && differ(value, theirs[n]));
  return at < 0 ? undefined : { status: "differs", at, wanted: ours[at], given: theirs[at] };
}

/** An answer is not accepted on trust if a constant of its own hides what it does out of reach. */
function farDifference(
  wanted: Formula,
  given: Formula,
  domain: Domain,
  sequences: readonly Sequence[],
): Difference | undefined {
  const known = scalesOf(wanted);
  const own = scalesOf(given).filter((scale) => !known.includes(scale));
  const isLarge = (scale: bigint) => scale > FIRST_POINTS / 2;
  const scales = [...own, ...known].filter(isLarge);
  if (own.filter(isLarge).length > MOST_SCALES) throw new OutOfReach(TOO_LARGE_TO_CHECK);
  const isCostly = [wanted, given].flatMap(subformulas).some(({ type }) => type === "sum");
  let isHidden = false;
  for (const scale of [...scales, ...(isCostly ? [] : FAR)]) {
    const trial = new Trial(wanted, given, domain, sequences, FAR_STEPS);
    const difference = trial.search(pointsAround(domain, scale));
    if (difference) return difference;
    isHidden ||= own.includes(scale) && trial.obstacle !== undefined && trial.agreed.length < 3;
  }
  if (isHidden) throw new OutOfReach(TOO_LARGE_TO_CHECK);
  return undefined;
}

const FAR_STEPS = 20_000;
const NEAR_STEPS = 60_000;
const TOO_LARGE_TO_CHECK = "That formula has numbers too large for it to be checked. Simplify it.";

/** Two formulas, tried at one point after another. */
class Trial {
  readonly agreed: Point[] = [];
  /** Why some point could not be tried. */
  obstacle?: OutOfReach;
  private readonly evaluator: Evaluator;

  constructor(
    private readonly wanted: Formula,
    private readonly given: Formula,
    private readonly domain: Domain,
    sequences: readonly Sequence[],
    steps = NEAR_STEPS,
  ) {
    this.evaluator = new Evaluator(sequences, steps);
  }

  search(points: readonly Point[]): Difference | undefined {
    for (const point of points) {
      try {
        const difference = this.at(point);
        if (difference) return difference;
      } catch (error) {
        if (error instanceof OutOfReach) this.obstacle ??= error;
        else if (!(error instanceof NoValue)) throw error;
      }
    }
    return undefined;
  }

  /** Nothing is asked where the wanted formula has no value, or of a real variable at a pole. */
  private at(at: Point): Difference | undefined {
    const wanted = this.evaluator.value(this.wanted, at);
    try {
      const given = this.evaluator.value(this.given, at);
      if (ifDecided(() => differ(wanted, given))) return { status: "differs", at, wanted, given };
      if (!this.obstacle || this.domain.reals.length > 0) this.agreed.push(at);
      return undefined;
    } catch (error) {
      const isPole = error instanceof DivisionByZero && this.domain.reals.length > 0;
      if (error instanceof NoValue && !isPole) return { status: "differs", at, wanted };
      throw error;
    }
  }
}
