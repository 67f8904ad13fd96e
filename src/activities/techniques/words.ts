/** What an argument is called, and how it is written out. Each text may hold maths. */
import { tex } from "../../math/formula/tex.ts";
import {
  type Argument,
  formulaOf,
  type Path,
  partAt,
  walk,
} from "../../math/techniques/argument.ts";
import { numberAt } from "../../math/techniques/arithmetic.ts";
import type { Block } from "../../math/techniques/blocks/block.ts";
import { type Level, pointText } from "../../math/techniques/level.ts";
import { nameOf } from "../../math/techniques/problem.ts";
import { count, list, numeral } from "../../text/words.ts";
import type { Move, State } from "./state.ts";

export const BLOCK_NAMES: Readonly<Record<Block["kind"], string>> = {
  count: "Standard count",
  cases: "Cases",
  sum: "Cases",
  product: "Product",
  complement: "Complement",
  union: "Inclusion–exclusion",
  sieve: "Inclusion–exclusion",
  division: "Division",
  bijection: "Bijection",
};

export const labelOf = (path: Path) => path.map((i) => i + 1).join(".");

export const placeOf = (path: Path) =>
  path.length > 0 ? `problem ${labelOf(path)}` : "the question";

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const formulaTex = (argument: Argument) => tex(formulaOf(argument));

export function describe(_before: State, move: Move, { argument, flaw }: State): string {
  if (move.type === "carry") return "The coins that were spent before starting again were counted.";
  const place = placeOf(move.at);
  const node = partAt(argument, move.at);
  if (move.type === "lift") return `The block on ${place} was taken off.`;
  if (move.type !== "lay") {
    const answer = node?.laid?.quantity ? `: $${tex(node.laid.quantity)}$` : "";
    return `The required problem for ${place} was ${flaw ? "not solved" : `solved${answer}`}.`;
  }
  const block = `The ${BLOCK_NAMES[move.block.kind].toLowerCase()} block`;
  if (!node?.laid) return `${block} did not work for ${place}.`;
  if (move.block.kind === "count")
    return `${capitalised(place)} was counted: $${formulaTex(node)}$.`;
  return `${block} worked for ${place}, and left ${count(node.laid.parts.length, "sub-problem")}.`;
}

export interface Line {
  readonly label: string;
  readonly depth: number;
  readonly claim: string;
  readonly reason: string;
}

/** A complete argument as a proof. Each claim rests on those that are set in below it. */
export function proofOf(argument: Argument): Line[] {
  return walk(argument).map(({ node, path }) => ({
    label: labelOf(path),
    depth: path.length,
    claim: `There are $${formulaTex(node)}$ ${nameOf(node.problem)}.`,
    reason: `${node.laid?.step.reason ?? ""}${hasNegativeTop(node) ? ` ${NEGATIVE_TOP}` : ""}`,
  }));
}

const NEGATIVE_TOP = "Where its top is negative, the binomial coefficient is taken to be 0.";

function hasNegativeTop(node: Argument): boolean {
  const formula = formulaOf(node);
  if (formula.type !== "binomial" || node.laid?.block.kind !== "count") return false;
  return node.problem.instances.some(({ point }) => numberAt(formula.left, point) < 0);
}

export function howFarChecked({ sizes, large }: Level): string {
  const largest = Object.keys(sizes[0]).map(
    (letter) => `${letter} ≤ ${Math.max(...sizes.map((size) => size[letter]))}`,
  );
  const beyond = large
    ? ` The whole formula was checked at ${pointText(large.point)}, where it gives ${numeral(BigInt(large.count))}.`
    : "";
  return `Each block was checked on every object at ${sizes.length} small sizes, with ${list(largest)}.${beyond}`;
}
