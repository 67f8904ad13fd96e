/** What the kinds that take formulas share: the author's sequences, and words for a comparison. */
import { readable } from "../../../math/counting/answer.ts";
import type { Comparison, Difference } from "../../../math/equality/compare.ts";
import type { Point } from "../../../math/formula/evaluate.ts";
import { type Formula, withNumbers } from "../../../math/formula/formula.ts";
import { isFraction, type Real, written } from "../../../math/formula/real.ts";
import { nameIn, readSequence, type Sequence } from "../../../math/formula/sequence.ts";
import { tex } from "../../../math/formula/tex.ts";
import { tidy } from "../../../math/formula/tidy.ts";
import { groupBy } from "../../../math/lists.ts";
import { list, numeral } from "../../../text/words.ts";
import { Scene } from "../scene.ts";

const LONGEST_TEX = 100;

export const namesOf = (sequences: readonly Sequence[]) => sequences.map(({ name }) => name);

/** With the parameters put in, but for the letter of its own rule. */
export function authoredSequence(text: string, scene: Scene, others: readonly string[]): Sequence {
  const names = { letters: Object.keys(scene.numbers), sequences: others };
  const sequence = scene.blaming(() => readSequence(scene.typed(text), names));
  const { [sequence.letter]: _, ...numbers } = scene.numbers;
  const filled = (formula: Formula) => tidy(withNumbers(formula, numbers));
  return { ...sequence, starts: sequence.starts.map(filled), rule: filled(sequence.rule) };
}

/** Each item of `given` belongs to the sequence that it begins with. */
export function givenSequences({ setting }: Scene): Sequence[] {
  const scene = new Scene(setting).at("given");
  const byName = scene.blaming(() => groupBy(setting.given ?? [], nameIn));
  return [...byName.values()].map((equations) =>
    authoredSequence(equations.join("; "), scene, [...byName.keys()]),
  );
}

/** Nothing for a number that has no short exact form. */
function inWords(value: Real): string | undefined {
  if (isFraction(value)) return readable(value.toFraction()).replace("-", "−");
  const formula = written(value);
  return formula && tex(formula).length <= LONGEST_TEX ? `$${tex(formula)}$` : undefined;
}

function pointInWords(point: Point): string {
  return list(Object.entries(point).map(([letter, value]) => `$${letter}$ = ${inWords(value)}`));
}

/** It gives one value of the right formula, and no more of it. */
export function differenceInWords({ at, wanted, given }: Difference, letter: string): string {
  const [ours, theirs] = [wanted, given].map((value) => value && inWords(value));
  if (typeof at === "number") {
    return `Your coefficient of $${letter}^{${at}}$ is ${theirs}, but it should be ${ours}.`;
  }
  const opening = `At ${pointInWords(at)}, yours`;
  if (!given) return `${opening} has no value${ours ? `, but it should be ${ours}` : ""}.`;
  if (!ours || !theirs || ours === theirs) return `${opening} has the wrong value.`;
  return `${opening} gives ${theirs}, but it should give ${ours}.`;
}

export function agreementInWords({ points, last }: Comparison & { status: "agrees" }): string {
  const extent = `${numeral(points)} values, ending with ${pointInWords(last)}`;
  return `Yes, as far as it was checked: exactly, at ${extent}.`;
}
