import { useMemo, useState } from "preact/hooks";
import { proofIn } from "../../../activities/kit/certificate/play.ts";
import type { Spec } from "../../../activities/kit/certificate/spec.ts";
import { givenOf, offeredClaims, type State } from "../../../activities/kit/certificate/state.ts";

/** The claim and the tool on show: the student's choice, until a move is made with another. */
export function useChoice(spec: Spec, state: State) {
  const [choice, setChoice] = useState<{ claim: string; tool?: string }>();
  // Choosing may enter a number that was left typed, so the work is noted only afterwards.
  const workWhenChosen = useMemo(() => choice && state.work, [choice]);
  const isFresh = workWhenChosen === state.work && proofIn(spec, state).length === 0;
  const wanted = isFresh ? choice?.tool : state.tool;
  const offered = offeredClaims(spec, givenOf(state)).map(([name]) => name);
  const names = [isFresh ? undefined : state.judged?.claim, choice?.claim, ...offered];
  const fits = (name: string) =>
    wanted === undefined || spec.claims[name].evidence.some((tool) => tool.name === wanted);
  const name = names.filter((each) => each !== undefined).find(fits) ?? offered[0];
  const claim = spec.claims[name];
  return {
    offered,
    name,
    claim,
    tool: claim.evidence.find((tool) => tool.name === wanted) ?? claim.evidence[0],
    choose: (claim: string, tool?: string) => setChoice({ claim, tool }),
  };
}
