/** How long a search may go on. The caller decides whether that is counted in steps or in time. */
export interface Budget {
  /** Accounts for some work, and says whether the search may continue. */
  spend(steps?: number): boolean;
  /** Tells whoever is waiting how far the search has come. */
  report(progress: string): void;
}

/** A budget that runs out at the same point on every machine. Its steps are also put on an `account`. */
export function stepBudget(limit: number, account?: Budget): Budget {
  let spent = 0;
  return {
    spend(steps = 1) {
      spent += steps;
      account?.spend(steps);
      return spent <= limit;
    },
    report() {},
  };
}

const STEPS_BETWEEN_LOOKS = 256;

/** A budget of time, on a clock that counts milliseconds. */
export function timeBudget(
  seconds: number,
  now: () => number,
  report: (progress: string) => void = () => {},
): Budget {
  const deadline = now() + seconds * 1000;
  let sinceLook = 0;
  let inTime = true;
  return {
    spend(steps = 1) {
      sinceLook += steps;
      if (sinceLook >= STEPS_BETWEEN_LOOKS) {
        sinceLook = 0;
        inTime = now() < deadline;
      }
      return inTime;
    },
    report,
  };
}
