/** What a reading of some text depends on. */

/** The ways in which typed mathematics can have two meanings. */
export type Doubt =
  | "denominator" // 1/2n
  | "argument" // ln n n²
  | "exponent" // 2^2n
  | "digits" // n^22^n
  | "factorial" // 2^n!
  | "base" // log2n
  | "choose" // (n+1 choose 2)
  | "mixed" // 2½
  | "numeral"; // 1.024

/** The letters that a question has given a meaning. They may stand side by side, as in mn. */
export interface Names {
  readonly letters: readonly string[];
  readonly sequences: readonly string[];
}

export interface Context {
  /** Whether letters may stand for numbers. If not, x is times and a point may mark thousands. */
  readonly hasVariables: boolean;
  /** With these, a formula may hold sums and terms of sequences, and a point marks decimals. */
  readonly names?: Names;
  /** Whether the text has TeX in it. */
  readonly isTex: boolean;
  /** Whether this reading takes the first of the two meanings. A writer is taken to be consistent. */
  takesFirst(doubt: Doubt): boolean;
}
