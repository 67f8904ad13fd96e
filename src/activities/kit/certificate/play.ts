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
  isAllowed,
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

function withWork<Terms>(state: State<Terms>, tool: AnyTool<Terms>, work: unknown): State<Terms> {
  const flaw = tool.flaw?.(work);
  return {
    ...state,
    work: { ...state.work, [tool.name]: work },
    tool: tool.name,
    judged: flaw && { flaw },
  };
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
  refuseUnless(isAllowed(claim, given), "This exercise asks for another method.");
  for (const tool of claim.evidence) {
    const gap = tool.unfinished?.(given, state.work[tool.name]);
    if (gap) throw new RefusedMove(gap);
  }
  const flaw = flawIn(claim, state);
  // Evidence with a part missing is no answer, so it is not counted as a wrong one.
  const [missing] = claim.evidence.filter((tool) => !tool.mayBeBlank && isBlank(tool, state));
  if (flaw && missing) {
    const gap =
      claim.evidence.length > 1
        ? `There is nothing under “${missing.label}” yet.`
        : "There is nothing to check yet.";
    throw new RefusedMove(`${gap} ${claim.asks(given)}`);
  }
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
    let ready = state;
    for (const tool of spec.claims[name].evidence) {
      ready = laid(ready, tool, move);
      if (ready.judged) return [ready, "The evidence was checked."];
    }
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
