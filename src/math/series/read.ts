/** Reads a series from text. Whatever its letter was, it becomes n. */

import { InputError } from "../../text/input-error.ts";
import { list, quote } from "../../text/words.ts";
import { isConstant, subformulas, substitute, variablesIn } from "../formula/formula.ts";
import type { Meaning } from "../formula/meaning.ts";
import { plain } from "../formula/plain.ts";
import { Ambiguous, readingsOf } from "../formula/read.ts";
import type { Node } from "../formula/syntax.ts";
import { Series } from "./series.ts";
import { TAIL, termOf, type WrittenSeries } from "./written.ts";

const LONGEST_SERIES = 400;

/** The prover has no bounds for these. */
const UNPROVABLE = ["floor", "ceiling", "mod", "infinity"];

export function seriesFrom(text: string): Series {
  return new Series(readSeries(text));
}

export function readSeries(text: string): WrittenSeries {
  if (text.length > LONGEST_SERIES) {
    throw new InputError(`A series may have at most ${LONGEST_SERIES} characters.`);
  }
  const readings = readingsOf(text, true, seriesIn);
  if (readings.length > 1) throw new Ambiguous(readings.map((series) => plain(termOf(series))));
  return readings[0];
}

function seriesIn(tree: Node, meaning: Meaning): WrittenSeries {
  const parts = tree.type === "Summation" ? tree.parts : [tree];
  const term = meaning.of(parts[parts.length - 1]);
  const factor = parts[0].type === "Product" ? meaning.of(parts[0]) : undefined;
  const times = parts.find(({ type }) => type === "Operator")?.first.value ?? "multiply";
  if (factor && (!isConstant(factor) || times !== "multiply")) {
    throw new InputError("Only a constant factor may stand in front of the sum.");
  }
  const { index, from } = limitsIn(parts, meaning);
  const letters = [...new Set([...(index ?? ""), ...variablesIn(term)])];
  if (letters.length > 1) {
    throw new InputError(`A series has one variable, and this has ${list(letters.map(quote))}.`);
  }
  const series = {
    factor,
    summand: substitute(term, letters[0], { type: "variable", name: "n" }),
    from,
  };
  const stray = subformulas(termOf(series)).find(({ type }) => UNPROVABLE.includes(type));
  if (stray) throw new InputError(`A series cannot hold ${quote(plain(stray))}.`);
  return series;
}

function limitsIn(parts: readonly Node[], meaning: Meaning): { index?: string; from: number } {
  const unclear = new InputError("Write the limits of the sum as _{n=1}^{\\infty}.");
  const scripts = parts.filter(({ type }) => type === "Script");
  const [lower, upper] = ["Underscore", "Caret"].map((kind) =>
    scripts.find(({ first }) => first.kind === kind)?.parts.at(-1),
  );
  if (scripts.length > Number(Boolean(lower)) + Number(Boolean(upper))) throw unclear;
  if (upper && meaning.of(upper).type !== "infinity") throw unclear;
  if (!lower) return { from: 1 };

  const [letter, relation, first, extra] = lower.type === "Group" ? lower.parts[1].parts : [lower];
  const [index, start] = [meaning.of(letter), first && meaning.of(first)];
  if (index.type !== "variable" || extra || lower.parts.length > 3) throw unclear;
  if (!start) return { index: index.name, from: 1 };
  if (start.type !== "number" || start.digits.includes(".")) throw unclear;
  const from = Number(start.digits) + Number(relation.first.value === ">");
  if (from >= TAIL) throw new InputError(`A sum must start before n = ${TAIL}.`);
  return { index: index.name, from };
}
