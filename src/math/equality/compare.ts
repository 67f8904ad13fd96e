/**
 * Whether an answer equals a formula throughout a domain. A difference is always shown by exact
 * values, and "equal" is always proved. What is neither is said to agree as far as it was checked.
 */
import { Evaluator, type Point } from "../formula/evaluate.ts";
import type { Formula } from "../formula/formula.ts";
import { plain } from "../formula/plain.ts";
import { DivisionByZero, differ, NoValue, OutOfReach, type Real } from "../formula/real.ts";
import type { Sequence } from "../formula/sequence.ts";
import { type Domain, lettersOf } from "./domain.ts";
import { nearPoints, pointsAround, scalesOf } from "./points.ts";
import { coefficients } from "./power-series.ts";
import { proveEqual } from "./prove.ts";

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
  /** They agree at the first `points` of the domain, up to `last`. Far ones show no difference. */
  | { readonly status: "agrees"; readonly points: number; readonly last: Point };

/** Most wrong answers fail here, and so need no algebra. */
const FIRST_POINTS = 12;
const POINTS_FOR_EACH_LETTER = 100;
const COEFFICIENTS = 16;
const MOST_SCALES = 24;
const FAR = [499n, 10n ** 6n, 10n ** 30n];
const STEPS = { near: 12_000, own: 30_000, far: 3000 };

/** Throws `OutOfReach` for an answer that is too large to check where it matters. */
export function compare(
  wanted: Formula,
  given: Formula,
  domain: Domain,
  sequences: readonly Sequence[] = [],
): Comparison {
  const trial = new Trial(wanted, given, domain, new Evaluator(sequences, STEPS.near));
  const early =
    (domain.formal ? seriesDifference(wanted, given, domain) : undefined) ??
    trial.search(nearPoints(domain, FIRST_POINTS));
  if (early) return early;
  if (plain(wanted) === plain(given) || proveEqual(wanted, given, domain, sequences)) {
    return { status: "equal" };
  }

  const near = nearPoints(domain, POINTS_FOR_EACH_LETTER * lettersOf(domain).length);
  const later = trial.search(near.slice(FIRST_POINTS)) ?? seriesDifference(wanted, given, domain);
  if (later) return later;
  const { agreed, obstacle } = trial;
  if (agreed.length === 0 || (obstacle && agreed.length < Math.min(FIRST_POINTS, near.length))) {
    throw obstacle ?? new OutOfReach("That has no value where it can be checked.");
  }
  const far = farDifference(wanted, given, domain, sequences);
  return far ?? { status: "agrees", points: agreed.length, last: agreed[agreed.length - 1] };
}

function seriesDifference(wanted: Formula, given: Formula, domain: Domain): Difference | undefined {
  if (domain.reals.length !== 1 || lettersOf(domain).length !== 1) return undefined;
  const [ours, theirs] = [wanted, given].map((each) => coefficients(each, COEFFICIENTS));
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
  const known = scalesOf(wanted, sequences);
  const own = scalesOf(given, sequences).filter((scale) => !known.includes(scale));
  const [careful, brief] = [STEPS.own, STEPS.far].map((steps) => new Evaluator(sequences, steps));
  let isHidden = own.length > MOST_SCALES;
  for (const scale of [...own.slice(0, MOST_SCALES), ...known, ...FAR]) {
    const isOwn = own.includes(scale);
    const trial = new Trial(wanted, given, domain, isOwn ? careful : brief);
    const difference = trial.search(pointsAround(domain, scale));
    if (difference) return difference;
    isHidden ||= isOwn && trial.obstacle !== undefined && trial.agreed.length < 3;
  }
  if (isHidden)
    throw new OutOfReach("That has numbers too large for it to be checked. Simplify it.");
  return undefined;
}

/** Two formulas, tried at one point after another. */
class Trial {
  /** For whole variables, these stop at the first obstacle, so that none is missing. */
  readonly agreed: Point[] = [];
  /** Why some point could not be tried. */
  obstacle?: OutOfReach;

  constructor(
    private readonly wanted: Formula,
    private readonly given: Formula,
    private readonly domain: Domain,
    private readonly evaluator: Evaluator,
  ) {}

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
    const hasReals = this.domain.reals.length > 0;
    const wanted = this.evaluator.value(this.wanted, at);
    try {
      const given = this.evaluator.value(this.given, at);
      if (differ(wanted, given)) return { status: "differs", at, wanted, given };
      if (!this.obstacle || hasReals) this.agreed.push(at);
      return undefined;
    } catch (error) {
      const isPole = error instanceof DivisionByZero && hasReals;
      if (error instanceof NoValue && !isPole) return { status: "differs", at, wanted };
      throw error;
    }
  }
}
