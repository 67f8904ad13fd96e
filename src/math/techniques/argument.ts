/** An argument is a tree of problems, each with the block that was laid on it. It builds up a formula. */
import { InputError } from "../../text/input-error.ts";
import { numeral } from "../../text/words.ts";
import {
  binary,
  type Formula,
  figure,
  product,
  variable,
  wholeNumber,
} from "../formula/formula.ts";
import { BLANK } from "../formula/tex.ts";
import { numberAt, readFactors, valueAt } from "./arithmetic.ts";
import { type Block, stepFor } from "./blocks/block.ts";
import type { Step } from "./blocks/step.ts";
import { at, Flaw, mention } from "./flaw.ts";
import { pointText } from "./level.ts";
import { nameOf, type Problem } from "./problem.ts";
import { gives } from "./standard.ts";

export interface Argument {
  readonly problem: Problem;
  readonly laid?: Laid;
}

export interface Laid {
  readonly block: Block;
  readonly step: Step;
  readonly parts: readonly Argument[];
  /** Whether the required problem is solved, if there is one. */
  readonly isMet: boolean;
  /** The answer to a required quantity. */
  readonly quantity?: Formula;
}

/** The part to take at each block, from the question down. */
export type Path = readonly number[];

export function partAt(argument: Argument, path: Path): Argument | undefined {
  return path.reduce<Argument | undefined>((node, i) => node?.laid?.parts[i], argument);
}

export function withPart(argument: Argument, [first, ...rest]: Path, part: Argument): Argument {
  const { laid } = argument;
  if (first === undefined || !laid) return part;
  const parts = laid.parts.with(first, withPart(laid.parts[first], rest, part));
  return { ...argument, laid: { ...laid, parts } };
}

/** Every problem, with each before its sub-problems. */
export function walk(node: Argument, path: Path = []): { node: Argument; path: Path }[] {
  const parts = node.laid?.parts ?? [];
  return [{ node, path }, ...parts.flatMap((part, i) => walk(part, [...path, i]))];
}

/** Where a block, or the answer to a required problem, is still wanted. */
export function openPaths(argument: Argument): Path[] {
  return walk(argument).flatMap(({ node, path }) => (node.laid?.isMet ? [] : [path]));
}

export const isComplete = (argument: Argument) => openPaths(argument).length === 0;

export function withBlock(problem: Problem, block: Block): Argument & { laid: Laid } {
  const step = stepFor(problem, block);
  const parts = step.subproblems.map((subproblem) => ({ problem: subproblem }));
  return { problem, laid: { block, step, parts, isMet: !step.required } };
}

export function withQuantity({ problem, laid }: Argument, text: string): Argument {
  const required = laid?.step.required;
  if (!laid || laid.isMet || required?.kind !== "quantity") {
    throw new InputError("No number is asked for there.");
  }
  const quantity = readFactors(text, problem.letters);
  for (const { instance, exhibit } of required.evidence) {
    const { length } = exhibit.objects;
    if (numberAt(quantity, instance.point) === length) continue;
    const given = gives(valueAt(quantity, instance.point));
    throw new Flaw(`${at(instance)}, the listing has ${length}, but your answer ${given}.`, [
      exhibit,
    ]);
  }
  return { problem, laid: { ...laid, isMet: true, quantity } };
}

export function withMatching({ problem, laid }: Argument, partners: readonly number[]): Argument {
  const required = laid?.step.required;
  if (!laid || laid.isMet || required?.kind !== "matching") {
    throw new InputError("No matching is asked for there.");
  }
  const { from, to } = required;
  if (partners.length !== from.length || to.some((_, place) => !partners.includes(place))) {
    throw new InputError("Give each one a partner of its own.");
  }
  const wrong = partners.findIndex((partner, i) => partner !== required.partners[i]);
  if (wrong >= 0) {
    throw new Flaw(
      `By the rule, ${mention(from[wrong])} does not make ${mention(to[partners[wrong]])}.`,
    );
  }
  return { problem, laid: { ...laid, isMet: true } };
}

/** It stands for a count that is still to be found. */
const GAP = variable(BLANK);

export function formulaOf({ laid }: Argument): Formula {
  if (!laid) return GAP;
  const { combination } = laid.step;
  const { quantity = GAP } = laid;
  const parts = laid.parts.map(formulaOf);
  switch (combination.type) {
    case "standard":
      return combination.formula;
    case "signed":
      return parts.reduce((a, b, i) => binary(combination.signs[i] > 0 ? "add" : "subtract", a, b));
    case "product":
      return product(parts.flatMap(factorsOf));
    case "quotient":
      return binary("divide", parts[0], quantity);
    case "sum":
      return { ...combination, summand: parts[0] };
    case "sieve": {
      const { letter } = combination;
      const sign = binary("power", wholeNumber(-1), binary("add", variable(letter), figure(1)));
      const ways = binary("binomial", quantity, variable(letter));
      const summand = product([sign, ways, ...factorsOf(parts[0])]);
      return { type: "sum", letter, from: figure(1), to: quantity, summand };
    }
  }
}

function factorsOf(formula: Formula): Formula[] {
  return formula.type === "multiply" ? [formula.left, formula.right].flatMap(factorsOf) : [formula];
}

/**
 * What no single block can check: that a finished part gives 0 wherever it has nothing to count,
 * and that a finished argument is right at the size that is too large to list.
 */
export function checkTotals(argument: Argument): void {
  for (const { node } of walk(argument).reverse()) {
    if (!isComplete(node)) continue;
    const formula = formulaOf(node);
    const instance = node.problem.instances.find(
      ({ members, point }) => members.length === 0 && valueAt(formula, point) !== 0n,
    );
    if (!instance) continue;
    throw new Flaw(
      `${at(instance)}, there are no ${nameOf(node.problem)}, but their formula ${gives(valueAt(formula, instance.point))}. An earlier block must leave that case out.`,
    );
  }
  const { large } = argument.problem.level;
  if (!large || !isComplete(argument)) return;
  const total = valueAt(formulaOf(argument), large.point);
  if (total === BigInt(large.count)) return;
  throw new Flaw(
    `That fits the small sizes. But at ${pointText(large.point)} the answer is ${numeral(BigInt(large.count))}, and the whole formula ${gives(total)}. Some number or limit in it holds only for small sizes.`,
  );
}
