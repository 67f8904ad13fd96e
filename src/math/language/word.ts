/** A function that the pseudocode has without being told. */
import type { Machine } from "./machine.ts";
import type { Value } from "./values.ts";

export interface LibraryFunction {
  /** An optional parameter ends in a question mark. */
  readonly parameters: readonly string[];
  readonly help: string;
  call(machine: Machine, ...values: Value[]): Value;
}

export function define(
  parameters: string,
  help: string,
  call: LibraryFunction["call"],
): LibraryFunction {
  return { parameters: parameters.split(", "), help, call };
}

/** Gives whether a property holds, and leaves a sentence that shows why. */
export function noting(machine: Machine, holds: boolean, witness: string): boolean {
  machine.witness = witness;
  return holds;
}
