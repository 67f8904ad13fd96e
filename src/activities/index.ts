/** What it takes to write an activity of one's own, as `playproof/activity`. It is a promise. */
export { InputError } from "../text/input-error.ts";
export {
  type Activity,
  type Definition,
  type Definition as Subject,
  type Hint,
  type HintOffer,
  type Read,
  RefusedMove,
  type Rules,
  type Solution,
  type Solver,
  type Verdict,
} from "./activity.ts";
export type { Attempt } from "./attempt.ts";
export { dataFile } from "./built-in.ts";
export {
  booleanOption,
  choiceOption,
  choicesOption,
  integerOption,
  numberOption,
  OptionError,
  textOption,
  withDefault,
} from "./options.ts";
