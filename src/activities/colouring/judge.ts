import { BLANK, coloursUsed } from "../../math/graphs/colouring/colouring.ts";
import { count } from "../../text/words.ts";
import type { Verdict } from "../activity.ts";
import type { State } from "./state.ts";
import { chi, grounds } from "./words.ts";

const accept = (why: string): Verdict => ({ status: "solved", score: 1, why });
const reject = (why = ""): Verdict => ({ status: "open", score: 0, why });

export function judge(state: State): Verdict {
  const { lower, upper, target, colouring, objection } = state;
  if (target !== undefined) {
    if (colouring.includes(BLANK)) return reject();
    const used = coloursUsed(colouring).length;
    const outcome = `In your order, first-fit used ${count(used, "colour")}.`;
    return used === target
      ? accept(outcome)
      : reject(`${outcome} Clear them, and try for ${target}.`);
  }
  if (lower.value < upper.value) return reject(objection);
  return accept(
    `${chi(state)} = ${upper.value}: at most ${upper.value} by ${grounds(state, upper)}, and at least ${lower.value} by ${grounds(state, lower)}.`,
  );
}
