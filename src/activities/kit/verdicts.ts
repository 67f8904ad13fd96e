/** What a judge may say. */
import type { Verdict } from "../activity.ts";

export function solved(why: string, score = 1): Verdict {
  return { status: "solved", score, why };
}

/** Play goes on. `why` says what is wrong with an answer that was offered. */
export function open(why = "", score = 0): Verdict {
  return { status: "open", score, why };
}

export function lost(why: string): Verdict {
  return { status: "lost", score: 0, why };
}

/** The judge ran out of steps. */
export function undecided(why: string): Verdict {
  return { status: "unknown", score: 0, why };
}
