/** Lets the picture catch up with the cube one turn at a time, however the turns came about. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { letterOf, quartersOf, reversed, type Turn } from "../../../../math/cube/turns.ts";
import { animate, prefersStillness } from "../../../kit/animate.ts";
import type { Swing } from "./solid.tsx";

const TURN_MILLISECONDS = 280;

/** Further behind than this, the picture jumps. */
const LONGEST_CHASE = 24;

export interface Chase {
  /** The turns that the picture has finished. */
  readonly shown: readonly Turn[];
  /** The turn that it is making, and the share of it that is done. */
  readonly swing?: Swing & { readonly share: number };
}

/** The next turn on the way from one sequence to another: back to where they part, then forwards. */
function nextStep(from: readonly Turn[], to: readonly Turn[]) {
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  const behind = from.length + to.length - 2 * shared;
  if (behind === 0) return undefined;
  return shared < from.length
    ? { behind, turn: reversed(from[from.length - 1]), after: from.slice(0, -1) }
    : { behind, turn: to[shared], after: to.slice(0, shared + 1) };
}

/** Also gives a way to say where a hand let go of a layer, so that it carries on from there. */
export function useChase(turns: readonly Turn[]): [Chase, (released: Swing) => void] {
  const [chase, setChase] = useState<Chase>({ shown: turns });
  const released = useRef<Swing | undefined>(undefined);
  const { shown } = chase;
  const step = nextStep(shown, turns);
  const jumps = step !== undefined && (step.behind > LONGEST_CHASE || prefersStillness());

  useLayoutEffect(() => {
    const held = released.current;
    released.current = undefined;
    if (!step || jumps) return setChase({ shown: step ? turns : shown });
    const { turn, after, behind } = step;
    const from = held && letterOf(held.turn) === letterOf(turn) ? held.quarters : 0;
    const to = quartersOf(turn) === 2 && from < 0 ? -2 : quartersOf(turn);
    return animate(TURN_MILLISECONDS / Math.sqrt(behind), (share) => {
      const swing = { turn, share, quarters: from + (to - from) * share };
      setChase(share < 1 ? { shown, swing } : { shown: after });
    });
  }, [shown, step?.turn, step?.after.length, jumps]);

  return [
    chase,
    (swing) => {
      released.current = swing;
    },
  ];
}
