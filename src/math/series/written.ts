/** A series in n as it was written, before anything is known about it. */
import { binary, type Formula } from "../formula/formula.ts";
import { factorTex } from "../formula/tex.ts";

/** From here on, terms are handled as formulas. Each earlier one is worked out on its own. */
export const TAIL = 16;

export interface WrittenSeries {
  /** A constant in front of the summation sign. */
  readonly factor?: Formula;
  readonly summand: Formula;
  /** The first value of n. */
  readonly from: number;
}

/** The nth term, with any factor in front brought inside. */
export function termOf({ factor, summand }: WrittenSeries): Formula {
  return factor ? binary("multiply", factor, summand) : summand;
}

export function seriesTex({ factor, summand, from }: WrittenSeries): string {
  return `${factor ? factorTex(factor) : ""}\\sum_{n=${from}}^{\\infty}${factorTex(summand)}`;
}
