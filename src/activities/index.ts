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
export { certificate } from "./kit/certificate/certificate.ts";
export type { Certificate } from "./kit/certificate/solver.ts";
export { type Claim, claim, type Flaw, type Given, type Spec } from "./kit/certificate/spec.ts";
export { group } from "./kit/certificate/tools/group.ts";
export { type Amount, labelEdges, labelVertices } from "./kit/certificate/tools/label.ts";
export { pair } from "./kit/certificate/tools/pair.ts";
export { path } from "./kit/certificate/tools/path.ts";
export { listVertices, pickEdges, pickVertices } from "./kit/certificate/tools/pick.ts";
export { choice, number, numbers } from "./kit/certificate/tools/stated.ts";
export { steps } from "./kit/certificate/tools/steps.ts";
export { walk } from "./kit/certificate/tools/walk.ts";
export { claimMove, refuseUnless } from "./kit/moves.ts";
export { lost, open, solved, undecided } from "./kit/verdicts.ts";
export {
  booleanOption,
  choiceOption,
  choicesOption,
  integerOption,
  numberOption,
  OptionError,
  structureOption,
  textOption,
  withDefault,
} from "./options.ts";
