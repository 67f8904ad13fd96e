/** A narrow table shows one panel at a time, and turns to the one that the next step needs. */
import { useState } from "preact/hooks";
import { phaseOf, type State } from "../../../activities/yeti/state.ts";
import { hasWon } from "../../../math/yeti/rules.ts";

export const PANELS = [
  ["hand", "Cards"],
  ["mat", "Mat"],
  ["notes", "Notes"],
] as const;

export type Panel = (typeof PANELS)[number][0];

function panelAfterMove(state: State): Panel {
  const { claim } = state;
  if (claim?.type === "pair" && claim.fault) return "notes";
  if (hasWon(state.mat)) return "mat";
  const phase = phaseOf(state);
  return phase === "sort" || phase === "pair" ? "hand" : "mat";
}

/** A panel that has been turned to stays until the next move, or until none is asked for. */
export function usePanel(state: State, isSecretOpen: boolean): [Panel, (panel?: Panel) => void] {
  const [turned, setTurned] = useState<{ at: State; panel?: Panel }>();
  const chosen = turned?.at === state ? turned.panel : undefined;
  const needed = isSecretOpen ? "notes" : panelAfterMove(state);
  return [chosen ?? needed, (panel) => setTurned({ at: state, panel })];
}
