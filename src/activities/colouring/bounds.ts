/** How a claim changes the bounds, or fails to. */
import type { Bound, State } from "./state.ts";
import { chi } from "./words.ts";

export function withUpper(state: State, upper: Bound): State {
  if (upper.value < state.upper.value) return { ...state, upper };
  return {
    ...state,
    objection: `That gave ${chi(state)} ≤ ${upper.value}, which you knew already.`,
  };
}

export function withLower(state: State, lower: Bound): State {
  if (lower.value > state.lower.value) return { ...state, lower };
  return {
    ...state,
    objection: `That gave ${chi(state)} ≥ ${lower.value}, which you knew already.`,
  };
}

export function withMistake(state: State, objection: string): State {
  return { ...state, objection, mistaken: true };
}
