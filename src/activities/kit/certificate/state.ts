/** The puzzle, the state and the moves of any certificate activity. */
import * as v from "valibot";
import type { Drawing } from "../../../math/graphs/drawing.ts";
import { multigraph, type Network } from "../../../math/graphs/network.ts";
import { InputError } from "../../../text/input-error.ts";
import { quote } from "../../../text/words.ts";
import { type LayoutMove, layoutMoves } from "../graphs/moves.ts";
import { claimMove } from "../moves.ts";
import type { AnyTool, Claim, Flaw, Given, Spec } from "./spec.ts";
import { markSchema } from "./tools/things.ts";
import type { Mark } from "./tools/tool.ts";

export interface Puzzle<Terms = object> {
  readonly network: Network;
  readonly terms: Terms;
}

export interface State<Terms = object> extends Puzzle<Terms> {
  readonly positions: Drawing;
  /** What each tool has laid, by its name. */
  readonly work: Readonly<Record<string, unknown>>;
  /** The tool that was used last. */
  readonly tool?: string;
  /** The claim that has just been judged. With no flaw, it is proved. */
  readonly judged?: { readonly claim?: string; readonly flaw?: Flaw };
}

/** `lay` and `prove` also carry the fields of their evidence. */
export type Move =
  | LayoutMove
  | ({ readonly type: "mark"; readonly tool: string } & Mark)
  | { readonly type: "lay" | "clear"; readonly tool: string }
  | { readonly type: "claim"; readonly claim: string }
  | { readonly type: "prove" };

type Claims<Terms> = Pick<Spec<object, Terms>, "claims">;

export function moveSchema<Terms>(spec: Claims<Terms>): v.GenericSchema<unknown, Move> {
  const tools = toolsOf(spec);
  const tool = v.picklist(tools.map(({ name }) => name));
  const fields = v.partial(
    v.object(Object.assign({}, ...tools.map(({ fields }) => fields)) as v.ObjectEntries),
  );
  return v.variant("type", [
    ...layoutMoves({}),
    v.object({ type: v.literal("mark"), tool, ...markSchema.entries }),
    v.object({ ...fields.entries, type: v.literal("lay"), tool }),
    v.object({ type: v.literal("clear"), tool }),
    claimMove({ claim: v.picklist(Object.keys(spec.claims)) }),
    v.object({ ...fields.entries, type: v.literal("prove") }),
  ]);
}

export function givenOf<Terms>({ network, terms }: Puzzle<Terms>): Given<Terms> {
  return { ...terms, ...network, ...multigraph(network) };
}

export function toolsOf<Terms>({ claims }: Claims<Terms>): AnyTool<Terms>[] {
  return [...new Set(Object.values(claims).flatMap(({ evidence }) => evidence))];
}

export const isAllowed = <Terms>(claim: Claim<Terms>, given: Given<Terms>) =>
  claim.allowed?.(given) ?? true;

export function offeredClaims<Terms>(
  { claims }: Claims<Terms>,
  given: Given<Terms>,
): [name: string, claim: Claim<Terms>][] {
  return Object.entries(claims).filter(
    ([, claim]) => isAllowed(claim, given) && (claim.offered?.(given) ?? true),
  );
}

export const fieldsOf = <Terms>({ evidence }: Claim<Terms>) =>
  evidence.flatMap((tool) => Object.keys(tool.fields));

export function fieldsIn(evidence: object): string[] {
  const given = Object.entries(evidence).filter(([, value]) => value !== undefined);
  return given.map(([field]) => field).filter((field) => field !== "type");
}

/** The name of the claim that takes just these fields. */
export function claimOf<Terms>({ claims }: Claims<Terms>, evidence: object): string | undefined {
  const fields = String(fieldsIn(evidence).sort());
  return Object.keys(claims).find((name) => String(fieldsOf(claims[name]).sort()) === fields);
}

/** Only `undefined` passes evidence, so that a check that slips into giving `false` awards no mark. */
export function flawIn<Terms>(claim: Claim<Terms>, state: State<Terms>): Flaw | undefined {
  const flaw = claim.check(givenOf(state), evidenceFor(claim, state));
  if (flaw === undefined || typeof flaw?.says === "string") return flaw;
  throw new InputError(
    `The check of ${quote(claim.label)} must give undefined, or a flaw: {says: "…"}.`,
  );
}

/** The evidence for a claim, as it lies on the board. */
export function evidenceFor<Terms>(claim: Claim<Terms>, { work }: State<Terms>): object {
  return Object.assign({}, ...claim.evidence.map((tool) => tool.evidence(work[tool.name])));
}

export function isBlank<Terms>(tool: AnyTool<Terms>, state: State<Terms>): boolean {
  return tool.write(givenOf(state), state.work[tool.name]) === "";
}
