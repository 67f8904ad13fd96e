/**
 * All that one student has done at one exercise, and the ways in which it may change. None of them
 * drops a mark or an attempt: whatever is displaced is kept.
 */
import * as v from "valibot";
import { digest } from "../../math/hash.ts";
import {
  type Attempt,
  attemptSchema,
  type Best,
  bestSchema,
  EXERCISE_CHANGED,
  mostHelp,
} from "../attempt.ts";

export const keptSchema = v.object({
  attempt: v.unknown(),
  why: v.string(),
  /** Whether the student has seen that it was kept. */
  told: v.boolean(),
  /** For an attempt that was once the best. */
  earned: v.optional(v.omit(bestSchema, ["attempt"])),
});

export type Kept = v.InferOutput<typeof keptSchema>;

export interface Work {
  /** The attempt at the set puzzle as it stands. It may be damaged. */
  readonly set?: unknown;
  readonly best?: Best;
  readonly kept: readonly Kept[];
}

export const NO_WORK: Work = { kept: [] };

type Test = (attempt: Attempt) => boolean;

export function isAttempt(value: unknown): value is Attempt {
  return v.is(attemptSchema, value);
}

export function isSamePuzzle(a: Attempt, b: Attempt): boolean {
  return a.digest === b.digest && a.seed === b.seed;
}

export function isEmpty({ set, best, kept }: Work): boolean {
  return set === undefined && best === undefined && kept.length === 0;
}

/** Every attempt that can be read, the latest first. */
export function attemptsIn({ set, best, kept }: Work): Attempt[] {
  const earlier = kept.map(({ attempt }) => attempt).reverse();
  return [set, ...earlier, best?.attempt].filter(isAttempt);
}

/** The best attempt at each puzzle that the exercise has been. */
export function bestsIn({ best, kept }: Work): Best[] {
  const earlier = kept.flatMap(({ attempt, earned }) =>
    earned && isAttempt(attempt) ? [{ ...earned, attempt }] : [],
  );
  return best ? [best, ...earlier] : earlier;
}

export function keeping(work: Work, entry: Kept): Work {
  const twin = work.kept.find(({ attempt }) => digest(attempt) === digest(entry.attempt));
  const others = work.kept.filter((other) => other !== twin);
  return { ...work, kept: [...others, { ...entry, ...twin }] };
}

function keepingBest(work: Work, { attempt, ...earned }: Best): Work {
  return keeping(work, { attempt, earned, why: EXERCISE_CHANGED, told: true });
}

/** After a move. Another tab may have left an attempt at another puzzle in its place. */
export function withSet(work: Work, attempt: Attempt): Work {
  const { set } = work;
  const isReplaced = set === undefined || (isAttempt(set) && isSamePuzzle(set, attempt));
  const safe = isReplaced
    ? work
    : keeping(work, { attempt: set, why: EXERCISE_CHANGED, told: true });
  return { ...safe, set: attempt };
}

/** Starting again, or looking at the solution afterwards, must not cost a mark already earned. */
export function withBest(work: Work, offered: Best): Work {
  const { best } = work;
  if (offered.score === 0) return work;
  if (!best) return { ...work, best: offered };
  if (!isSamePuzzle(best.attempt, offered.attempt)) {
    return { ...keepingBest(work, best), best: offered };
  }
  const isBetter = (offered.mark - best.mark || offered.score - best.score) > 0;
  return isBetter ? { ...work, best: offered } : work;
}

/** Of two attempts at one puzzle, `ahead` stands, with the help that either had. */
export function withRivals(work: Work, ahead: Attempt, behind: Attempt): Work {
  const settled = withSet(work, { ...ahead, help: mostHelp(ahead.help, behind.help) });
  const isOnTheWay = digest(ahead.moves.slice(0, behind.moves.length)) === digest(behind.moves);
  return isOnTheWay
    ? settled
    : keeping(settled, { attempt: behind, why: "Another attempt got further.", told: true });
}

/** Work from a hand-in, another ID or another address joins what is here. */
export function combine(own: Work, other: Work): Work {
  let work = other.kept.reduce(keeping, own);
  if (other.best) {
    const isElsewhere = own.best && !isSamePuzzle(own.best.attempt, other.best.attempt);
    work = isElsewhere ? keepingBest(work, other.best) : withBest(work, other.best);
  }
  const [here, there] = [own.set, other.set];
  if (here === undefined || there === undefined) return { ...work, set: here ?? there };
  if (!isAttempt(here) || !isAttempt(there) || !isSamePuzzle(here, there)) {
    return keeping(work, { attempt: there, why: EXERCISE_CHANGED, told: true });
  }
  const lead =
    knownScore(other, there) - knownScore(own, here) || there.moves.length - here.moves.length;
  return lead > 0 ? withRivals(work, there, here) : withRivals(work, here, there);
}

function knownScore(work: Work, { moves }: Attempt): number {
  return bestsIn(work).find(({ attempt }) => digest(attempt.moves) === digest(moves))?.score ?? 0;
}

/** The attempts that pass a test, and the rest. */
export function partition({ set, best, kept }: Work, test: Test): [Work, Work] {
  const side = (wanted: boolean): Work => {
    const isHere = (attempt: unknown) => (isAttempt(attempt) && test(attempt)) === wanted;
    return {
      set: isHere(set) ? set : undefined,
      best: isHere(best?.attempt) ? best : undefined,
      kept: kept.filter(({ attempt }) => isHere(attempt)),
    };
  };
  return [side(true), side(false)];
}
