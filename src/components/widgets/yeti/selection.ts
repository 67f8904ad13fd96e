import { useState } from "preact/hooks";
import { phaseOf, type State } from "../../../activities/yeti/state.ts";
import { REINFORCEMENTS } from "../../../math/yeti/rules.ts";

interface Picked {
  readonly chosen: readonly number[];
  readonly isReinforcing: boolean;
  /** The field whose pairs are being looked at again. */
  readonly reviewed?: number;
}

const NOTHING: Picked = { chosen: [], isReinforcing: false };

export type Selection = ReturnType<typeof useSelection>;

/** What the player has picked up. Any move puts it down. `onPair` is told when it becomes a pair. */
export function useSelection(state: State, onPair: () => void) {
  const [latest, setLatest] = useState({ at: state, picked: NOTHING });
  const picked = latest.at === state ? latest.picked : NOTHING;
  const set = (changes: Partial<Picked>) =>
    setLatest({ at: state, picked: { ...NOTHING, ...changes } });
  const { chosen, isReinforcing } = picked;
  const usual = phaseOf(state) === "sort" ? 1 : 2;
  const most = isReinforcing ? REINFORCEMENTS : usual;
  const isPairing = most === 2;

  return {
    ...picked,
    pair: isPairing && chosen.length === 2 ? chosen : undefined,
    roles: isPairing ? ["smaller", "larger"] : [],
    toggle(card: number): void {
      const others = chosen.filter((other) => other !== card);
      const next = chosen.includes(card) ? others : [...others.slice(0, most - 1), card];
      set({ isReinforcing, chosen: next });
      if (isPairing && next.length === 2) onPair();
    },
    reverse: () => set({ chosen: chosen.toReversed() }),
    clear: () => set({}),
    review: (reviewed: number) => set({ reviewed }),
    setReinforcing: (on: boolean) => set({ isReinforcing: on }),
  };
}
