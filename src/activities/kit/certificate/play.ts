/** What each move does in a certificate activity, and how the result is judged. */
import { list } from "../../../text/words.ts";
import { RefusedMove, type Verdict } from "../../activity.ts";
import { isLayoutMove, layoutEvent, redrawn } from "../graphs/moves.ts";
import { refuseUnless } from "../moves.ts";
import { open, solved } from "../verdicts.ts";
import type { AnyTool, Spec } from "./spec.ts";
import {
  claimOf,
  evidenceFor,
  fieldsIn,
  fieldsOf,
  flawIn,
  givenOf,
  isBlank,
  type Move,
  type State,
  toolsOf,
} from "./state.ts";

/** The state after a move, and a sentence that says what happened. */
export function step<Own, Terms>(
  spec: Spec<Own, Terms>,
  state: State<Terms>,
  move: Move,
): [State<Terms>, string] {
  if (isLayoutMove(move)) {
    const positions = redrawn(state.positions, move);
    return [{ ...state, positions }, `${layoutEvent(state.network.labels, move)}.`];
  }
  if (move.type === "claim") return claimed(spec, state, move.claim);
  if (move.type === "prove") return proved(spec, state, move);

  const [tool] = toolsOf(spec).filter(({ name }) => name === move.tool);
  const given = givenOf(state);
  if (move.type === "mark") {
    const [work, event] = tool.mark(given, state.work[tool.name], move);
    return [withWork(state, tool, work), event];
  }
  if (move.type === "clear") {
    return [withWork(state, tool, tool.blank(given)), `${tool.label}: cleared.`];
  }
  const after = laid(state, tool, move);
  return [after, `${tool.label}: ${tool.write(given, after.work[tool.name]) || "cleared"}.`];
}

function withWork<Terms>(
  state: State<Terms>,
  { name }: AnyTool<Terms>,
  work: unknown,
): State<Terms> {
  return { ...state, work: { ...state.work, [name]: work }, tool: name, judged: undefined };
}

function laid<Terms>(state: State<Terms>, tool: AnyTool<Terms>, move: object): State<Terms> {
  const missing = Object.keys(tool.fields).filter((field) => !fieldsIn(move).includes(field));
  refuseUnless(missing.length === 0, `The evidence lacks ${list(missing)}.`);
  return withWork(state, tool, tool.lay(givenOf(state), move));
}

function claimed<Own, Terms>(
  spec: Spec<Own, Terms>,
  state: State<Terms>,
  name: string,
): [State<Terms>, string] {
  const claim = spec.claims[name];
  const given = givenOf(state);
  for (const tool of claim.evidence) {
    const gap = tool.unfinished?.(given, state.work[tool.name]);
    if (gap) throw new RefusedMove(gap);
  }
  const flaw = flawIn(claim, state);
  // An empty board is no answer, so it is not counted as a wrong one.
  const isEmpty = claim.evidence.every((tool) => isBlank(tool, state));
  refuseUnless(!flaw || !isEmpty, `There is nothing to check yet. ${claim.asks(given)}`);
  return [{ ...state, judged: { claim: name, flaw } }, `The answer “${claim.label}” was checked.`];
}

/** Whole evidence is an answer even if it is ill formed, and is then a wrong one. */
function proved<Own, Terms>(
  spec: Spec<Own, Terms>,
  state: State<Terms>,
  move: object,
): [State<Terms>, string] {
  const name = claimOf(spec, move);
  try {
    const shapes = Object.values(spec.claims).map((claim) => fieldsOf(claim).join(" with "));
    refuseUnless(name, `The evidence must be ${list(shapes, "or")}.`);
    const { evidence } = spec.claims[name];
    const ready = evidence.reduce((sofar, tool) => laid(sofar, tool, move), state);
    return claimed(spec, ready, name);
  } catch (error) {
    if (!(error instanceof RefusedMove)) throw error;
    const judged = { claim: name, flaw: { says: error.message } };
    return [{ ...state, judged }, "The evidence was checked."];
  }
}

/** The written proof, once there is one. */
export function proofIn<Own, Terms>(
  spec: Spec<Own, Terms>,
  state: State<Terms>,
): readonly string[] {
  const { claim: name, flaw } = state.judged ?? {};
  if (name === undefined || flaw) return [];
  const claim = spec.claims[name];
  return claim.proof(givenOf(state), evidenceFor(claim, state));
}

export function judge<Own, Terms>(spec: Spec<Own, Terms>, state: State<Terms>): Verdict {
  const [verdict] = proofIn(spec, state);
  return verdict === undefined ? open(state.judged?.flaw?.says) : solved(verdict);
}
