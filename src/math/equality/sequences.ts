/**
 * Whether two recurrences give one sequence. They do, by induction, if their first terms agree and
 * one of them obeys the other's rule from there on.
 */
import { Evaluator } from "../formula/evaluate.ts";
import {
  binary,
  type Formula,
  figure,
  substitute,
  variable,
  withOperands,
} from "../formula/formula.ts";
import { differ } from "../formula/real.ts";
import type { Sequence } from "../formula/sequence.ts";
import { type Comparison, compare } from "./compare.ts";
import { type Domain, from } from "./domain.ts";
import { nearPoints } from "./points.ts";
import { ifDecided, proveEqual } from "./prove.ts";

/** The formula, with something else for each term of one sequence. */
function withTerms(formula: Formula, name: string, make: (index: Formula) => Formula): Formula {
  const inner = withOperands(formula, (part) => withTerms(part, name, make));
  return inner.type === "term" && inner.sequence === name ? make(inner.index) : inner;
}

const termOf = ({ name }: Pick<Sequence, "name">, index: Formula): Formula => ({
  type: "term",
  sequence: name,
  index,
});

function renamed(sequence: Sequence, name: string): Sequence {
  const rule = withTerms(sequence.rule, sequence.name, (index) => termOf({ name }, index));
  return { ...sequence, name, rule };
}

const ruleStart = ({ first, starts }: Sequence) => first + starts.length;

/** They are compared in the letter of the wanted rule, from the wanted sequence's first term. */
export function compareSequences(
  wanted: Sequence,
  answer: Sequence,
  others: readonly Sequence[] = [],
): Comparison {
  const given = renamed(answer, `${wanted.name}'`);
  const all = [wanted, given, ...others];
  const n = variable(wanted.letter);
  const [ours, theirs] = [wanted, given].map((sequence) => termOf(sequence, n));
  const found = compare(ours, theirs, from(wanted.letter, wanted.first), all);
  if (found.status !== "agrees") return found;

  const start = Math.max(ruleStart(wanted), ruleStart(given));
  const later: Domain = from(wanted.letter, start);
  function obeys(sequence: Sequence, { name, letter, rule }: Sequence): boolean {
    const applied = withTerms(substitute(rule, letter, n), name, (at) => termOf(sequence, at));
    return proveEqual(termOf(sequence, n), applied, later, all);
  }
  const hasBase = wanted.first + found.points >= start && given.first === wanted.first;
  return hasBase && (obeys(wanted, given) || obeys(given, wanted)) ? { status: "equal" } : found;
}

/** Whether its rule needs the earlier terms, as one that only adds 0 times a term does not. */
export function isRecursive(sequence: Sequence, others: readonly Sequence[] = []): boolean {
  const { name, letter, rule } = sequence;
  const [one, another] = [3, 4].map((power) =>
    withTerms(rule, name, (index) =>
      binary("power", binary("add", index, figure(2)), figure(power)),
    ),
  );
  const evaluator = new Evaluator(others);
  return nearPoints(from(letter, ruleStart(sequence)), 6).some(
    (at) => ifDecided(() => differ(evaluator.value(one, at), evaluator.value(another, at))) ?? true,
  );
}

/** Whether its rule uses the very term that it defines, as a_n-1 does without its brackets. */
export function isCircular({ name, letter, rule }: Sequence): boolean {
  let found = false;
  withTerms(rule, name, (index) => {
    found ||= index.type === "variable" && index.name === letter;
    return index;
  });
  return found;
}
