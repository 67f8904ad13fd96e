/** Hints, the solution and the answer key of a certificate activity, all made from its claims. */
import * as v from "valibot";
import type { Budget } from "../../../math/budget.ts";
import { amountText } from "../../../math/graphs/links.ts";
import { list } from "../../../text/words.ts";
import type { Hint, JsonObject, Solution, Solver } from "../../activity.ts";
import { separateGraphs } from "../graphs/common.ts";
import type { NetworkInputs } from "../graphs/network-source.ts";
import { verbatimHint } from "../graphs/verbatim.ts";
import { proofIn, step } from "./play.ts";
import type { CertificateRules } from "./rules.ts";
import type { AnyTool, Claim, Given, Search, Spec } from "./spec.ts";
import {
  claimOf,
  fieldsIn,
  flawIn,
  givenOf,
  isAllowed,
  type Move,
  moveSchema,
  offeredClaims,
  type Puzzle,
  type State,
  toolsOf,
} from "./state.ts";
import { linkName, type Mark } from "./tools/tool.ts";

/** A solution with more steps than this is laid down whole. */
const LONGEST_SHOWN = 60;
const NOT_FOUND = {
  status: "unknown",
  why: "The search found no answer in the time that it had.",
} as const;
const TOO_LONG = {
  status: "unknown",
  why: "The proof that was found is too long to play.",
} as const;
const NONE = {
  status: "impossible",
  why: "There is no evidence for any answer that may be given.",
} as const;

export type Certificate<Own = object, Terms = object> = CertificateRules<Own, Terms> &
  Solver<NetworkInputs, Puzzle<Terms>, State<Terms>, Move>;

type Solving<Own, Terms> = Spec<Own, Terms> & { readonly search: Search<Terms> };

/** The whole activity. A page starts with the rules alone, so it need not load the search. */
export function withSearch<Own, Terms>(
  rules: CertificateRules<Own, Terms>,
  search: Search<Terms>,
): Certificate<Own, Terms> {
  const spec = { ...rules.spec, search };
  return {
    ...rules,
    separate: separateGraphs,
    hint: (state, wanted, budget) => verbatimHint(hint(spec, state, wanted, budget)),
    solve: (state, budget) => solve(spec, state, budget),
    report: (puzzle, budget) => report(spec, puzzle, budget),
  };
}

function search<Own, Terms>(
  spec: Solving<Own, Terms>,
  given: Given<Terms>,
  budget: Budget,
  laid = {},
) {
  const evidence = spec.search(given, budget, laid);
  if (!evidence) return evidence === null ? NONE : NOT_FOUND;
  const name = claimOf(spec, evidence);
  if (!name) throw new Error(`The search gave ${list(fieldsIn(evidence))}, which no claim takes.`);
  const claim = spec.claims[name];
  return isAllowed(claim, given) ? { name, claim, evidence } : NONE;
}

const marking = ({ name }: { name: string }, mark: Mark): Move => ({
  type: "mark",
  tool: name,
  ...mark,
});

/** The marks that finish the student's own evidence for a claim, if it can be finished so. */
function carriedOn<Own, Terms>(
  spec: Spec<Own, Terms>,
  from: State<Terms>,
  claim: Claim<Terms>,
): Move[] | undefined {
  const given = givenOf(from);
  const moves: Move[] = [];
  let state = from;
  for (const tool of claim.evidence) {
    const next = () => tool.onward?.(given, state.work[tool.name]);
    for (let mark = next(); mark; mark = next()) {
      moves.push(marking(tool, mark));
      [state] = step(spec, state, marking(tool, mark));
    }
    if (tool.unfinished?.(given, state.work[tool.name])) return undefined;
  }
  return flawIn(claim, state) ? undefined : moves;
}

function laying<Terms>(tool: AnyTool<Terms>, state: State<Terms>, evidence: object): Move[] {
  const given = givenOf(state);
  const goal = tool.lay(given, evidence);
  const from = (work: unknown) =>
    tool.towards(given, work, goal)?.map((mark) => marking(tool, mark));
  return (
    from(state.work[tool.name]) ?? [
      { type: "clear", tool: tool.name },
      ...(from(tool.blank(given)) ?? []),
    ]
  );
}

/** Every step from here to a proof. It keeps what it can of the student's work. */
function plan<Own, Terms>(spec: Solving<Own, Terms>, state: State<Terms>, budget: Budget) {
  const given = givenOf(state);
  for (const [name, claim] of offeredClaims(spec, given)) {
    const steps = carriedOn(spec, state, claim);
    if (steps) return { name, steps };
  }
  const laid = toolsOf(spec).map((tool) => tool.evidence(state.work[tool.name]));
  const found = search(spec, given, budget, Object.assign({}, ...laid));
  if ("why" in found) return found;
  const whole = { type: "prove", ...found.evidence } as const;
  if (!v.is(moveSchema(spec), whole)) return TOO_LONG;
  const steps = found.claim.evidence.flatMap((tool) => laying(tool, state, found.evidence));
  return { name: found.name, steps, whole };
}

function solve<Own, Terms>(
  spec: Solving<Own, Terms>,
  state: State<Terms>,
  budget: Budget,
): Solution<Move> {
  if (proofIn(spec, state).length > 0) return { status: "found", undo: 0, moves: [] };
  const planned = plan(spec, state, budget);
  if ("why" in planned) return planned;
  const { name, steps, whole } = planned;
  const moves: Move[] =
    whole && steps.length > LONGEST_SHOWN ? [whole] : [...steps, { type: "claim", claim: name }];
  return { status: "found", undo: 0, moves };
}

function hint<Own, Terms>(
  spec: Solving<Own, Terms>,
  state: State<Terms>,
  name: string,
  budget: Budget,
): Hint<Move> {
  const given = givenOf(state);
  if (name === "idea") return { text: spec.idea(given) };
  const planned = plan(spec, state, budget);
  if ("why" in planned) return { text: planned.why };
  const claim = spec.claims[planned.name];
  const under = `“${claim.label}”`;
  if (name === "answer") return { text: `Choose ${under}. ${claim.asks(given)}` };

  const [move = { type: "claim", claim: planned.name }] = planned.steps;
  if (move.type === "claim")
    return { text: `Your evidence for ${under} is complete. Check it.`, move };
  const [tool] = toolsOf(spec).filter((each) => "tool" in move && each.name === move.tool);
  const place = claim.evidence.length > 1 ? `Under ${under}, in “${tool.label}”` : `Under ${under}`;
  if (move.type !== "mark") return { text: `${place}, clear what you have and start again.`, move };
  const advice =
    tool.advise?.(given, state.work[tool.name], move) ?? instruction(tool, given, move);
  const focus = [move.vertex, move.to].filter((vertex) => vertex !== undefined);
  return { text: `${place}, ${advice}.`, focus, move };
}

function instruction<Terms>(
  tool: AnyTool<Terms>,
  given: Given<Terms>,
  { vertex, to, edge, value }: Mark,
): string {
  const { labels } = given;
  const thing = vertex === undefined ? `the edge ${linkName(given, edge)}` : labels[vertex];
  if (to !== undefined) return `pair ${thing} with ${labels[to]}`;
  if (value === undefined) return `tap ${thing}`;
  if (tool.value === "group") {
    return value === null
      ? `take ${thing} out of its group`
      : `put ${thing} in group ${Number(value) + 1}`;
  }
  return value === null
    ? `take the label off ${thing}`
    : `label ${thing} with ${amountText(value)}`;
}

function report<Own, Terms>(
  spec: Solving<Own, Terms>,
  puzzle: Puzzle<Terms>,
  budget: Budget,
): JsonObject {
  const given = givenOf(puzzle);
  const graph = { vertices: given.labels, edges: given.edges };
  const found = search(spec, given, budget);
  if ("why" in found) return { proved: false, why: found.why, ...graph };
  const { claim, evidence } = found;
  return {
    answer: claim.label,
    proved: true,
    proof: claim.proof(given, evidence),
    ...evidence,
    ...graph,
  };
}
