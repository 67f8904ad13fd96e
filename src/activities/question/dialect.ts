import type { Library } from "../../math/language/scope.ts";
import type { RawOptions } from "../options.ts";
import type { Kinds } from "./kind.ts";

/** What tells `question` from `counting`. All the rest of the two is the same code. */
export interface Dialect {
  readonly name: string;
  readonly kinds: Kinds;
  /** The words of its pseudocode. */
  readonly library: Library;
  /** The options that stand where none are given. */
  readonly usual: RawOptions;
}
