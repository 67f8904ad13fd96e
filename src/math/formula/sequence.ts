/** A sequence, given by its starting values and a rule for the rest: a(0) = 1, a(n) = 2a(n−1) + 1. */
import { InputError } from "../../text/input-error.ts";
import { quote } from "../../text/words.ts";
import { splitOutside } from "./brackets.ts";
import { inPlainCharacters } from "./characters.ts";
import type { Names } from "./context.ts";
import { binary, type Formula, figure, substitute, variable, variablesIn } from "./formula.ts";
import { plain } from "./plain.ts";
import { within } from "./read.ts";
import { tex } from "./tex.ts";
import { checkLength, readFormula } from "./typed.ts";

export interface Sequence {
  readonly name: string;
  /** The index of its first term. */
  readonly first: number;
  readonly starts: readonly Formula[];
  /** Each later term, in `letter`. */
  readonly rule: Formula;
  readonly letter: string;
}

const MOST_STARTS = 20;
const LATEST_START = 100;

/** A comma between figures belongs to a number, unless an equation follows it. */
const BETWEEN_CLAUSES = /(?<!\\)[;\n]|(?<!\\),(?!\d)|\b(?:and|with|where|for|when|if)\b(?: all\b)?/;
const BOUND = /^([a-z])\s*(>=|≥|\\geq?|>)\s*(\d+)\.?$/;
const USAGE = "Give starting values and a rule, each with “=”, and put commas between them.";

/** The letter that a sequence's text gives it. */
export function nameIn(text: string): string {
  const [, name] = /(?<![A-Za-z\\])([A-Za-z])\s*[_([\d]/.exec(inPlainCharacters(text)) ?? [];
  if (!name) throw new InputError(USAGE);
  return name;
}

/** `names` are the parameters and the other sequences that it may use. */
export function readSequence(typed: string, names: Names): Sequence {
  checkLength(typed);
  const name = nameIn(typed);
  const clauses = splitOutside(typed.replaceAll("$", ""), BETWEEN_CLAUSES).filter(Boolean);
  const sequences = [...names.sequences, name];
  const read = (side: string, letters: readonly string[]) =>
    within(typed, side, () =>
      readFormula(side, { letters: [...names.letters, ...letters], sequences }),
    );

  const starts = new Map<number, Formula>();
  const rules: (Pick<Sequence, "rule" | "letter"> & { shift: number })[] = [];
  for (const clause of clauses.filter((text) => !BOUND.test(text))) {
    const sides = splitOutside(clause, /=/);
    const value = sides.pop() ?? "";
    if (sides.length === 0) throw new InputError(USAGE);
    for (const side of sides) {
      const { letter, shift } = indexOf(read(side, ["n", "k", "m", "i", "j"]), name, side);
      if (letter)
        rules.push({ letter, shift, rule: shifted(read(value, [letter]), letter, -shift) });
      else if (starts.has(shift)) throw new InputError(`${name}(${shift}) is given twice.`);
      else starts.set(shift, read(value, []));
    }
  }
  if (rules.length !== 1) throw new InputError(`Give one rule, for ${name}(n).`);
  const [{ letter, rule, shift }] = rules;
  const start = inOrder(starts, name);
  for (const clause of clauses) checkBound(clause, start.first + starts.size - shift);
  return { name, ...start, letter, rule };
}

/** The index of a(3), a(n) or a(n + 1). */
function indexOf(side: Formula, name: string, text: string): { letter?: string; shift: number } {
  const index = side.type === "term" && side.sequence === name ? plain(side.index) : "?";
  const [whole, letter, shift = "0"] = /^([a-z])?((?: [-+] )?\d{1,3})?$/.exec(index) ?? [];
  if (whole) return { letter, shift: Number(shift.replaceAll(" ", "")) };
  throw new InputError(`${quote(text)} is not a term such as ${name}(0) or ${name}(n).`);
}

export function shifted(formula: Formula, letter: string, by: number): Formula {
  if (by === 0 || !variablesIn(formula).includes(letter)) return formula;
  const moved = binary(by > 0 ? "add" : "subtract", variable(letter), figure(Math.abs(by)));
  return substitute(formula, letter, moved);
}

function inOrder(starts: ReadonlyMap<number, Formula>, name: string) {
  const sorted = [...starts].sort(([a], [b]) => a - b);
  if (sorted.length === 0) throw new InputError(`Give a starting value too, such as ${name}(0).`);
  const [[first]] = sorted;
  if (sorted.length > MOST_STARTS || first > LATEST_START) {
    throw new InputError(
      `Give at most ${MOST_STARTS} starting values, and begin by ${name}(${LATEST_START}).`,
    );
  }
  const gap = sorted.findIndex(([index], i) => index !== first + i);
  if (gap >= 0) throw new InputError(`${name}(${first + gap}) is missing.`);
  return { first, starts: sorted.map(([, value]) => value) };
}

/** The rule takes over where the starting values end, and a stated bound must say so. */
function checkBound(clause: string, from: number): void {
  const [, letter, relation, bound] = BOUND.exec(clause) ?? [];
  if (letter && Number(bound) + Number(relation === ">") !== from) {
    throw new InputError(
      `After those starting values, the rule must hold for ${letter} ≥ ${from}.`,
    );
  }
}

function equations({ name, first, starts, letter, rule }: Sequence): [Formula, Formula][] {
  const term = (index: Formula): Formula => ({ type: "term", sequence: name, index });
  return [
    ...starts.map((value, i): [Formula, Formula] => [term(figure(first + i)), value]),
    [term(variable(letter)), rule],
  ];
}

export function sequenceText(sequence: Sequence): string {
  return equations(sequence)
    .map((sides) => sides.map(plain).join(" = "))
    .join(", ");
}

export function sequenceTex(sequence: Sequence): string {
  return equations(sequence)
    .map((sides) => sides.map(tex).join(" = "))
    .join(",\\;\\;\\allowbreak ");
}
