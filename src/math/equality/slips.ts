/** The usual slips in a formula, each recognised by trying it at the first points of the domain. */
import { Evaluator } from "../formula/evaluate.ts";
import type { Formula } from "../formula/formula.ts";
import { differ, minus, negative, over, type Real, sign } from "../formula/real.ts";
import { type Sequence, shifted } from "../formula/sequence.ts";
import type { Domain } from "./domain.ts";
import { nearPoints } from "./points.ts";
import { ifDecided } from "./prove.ts";

export type Slip =
  | { readonly type: "sign" | "factor" | "constant" }
  | { readonly type: "shift"; readonly letter: string };

const POINTS_TRIED = 16;
const POINTS_NEEDED = 6;
const STEPS = 8000;

export function slipIn(
  wanted: Formula,
  given: Formula,
  domain: Domain,
  sequences: readonly Sequence[] = [],
): Slip | undefined {
  const evaluator = new Evaluator(sequences, STEPS);
  const points = nearPoints(domain, POINTS_TRIED);

  /** The two values, wherever both formulas have one. */
  const valuesOf = (answer: Formula) =>
    points.flatMap(
      (point) => ifDecided(() => [[wanted, answer].map((f) => evaluator.value(f, point))]) ?? [],
    );
  const always = (pairs: Real[][], test: (ours: Real, theirs: Real) => boolean) =>
    pairs.length >= POINTS_NEEDED && ifDecided(() => pairs.every(([a, b]) => test(a, b)));

  const pairs = valuesOf(given);
  const model = pairs.find(([ours, theirs]) => ifDecided(() => sign(ours) && differ(ours, theirs)));
  if (!model) return undefined;
  if (always(pairs, (ours, theirs) => !differ(ours, negative(theirs)))) return { type: "sign" };
  for (const letter of Object.keys(domain.least)) {
    for (const by of [1, -1]) {
      const moved = valuesOf(shifted(given, letter, by));
      if (always(moved, (ours, theirs) => !differ(ours, theirs))) return { type: "shift", letter };
    }
  }
  const [ours, theirs] = model;
  const factor = ifDecided(() => over(ours, theirs));
  if (factor && always(pairs, (a, b) => !differ(over(a, factor), b))) return { type: "factor" };
  const isOffset = always(pairs, (a, b) => !differ(minus(a, b), minus(ours, theirs)));
  return isOffset ? { type: "constant" } : undefined;
}
