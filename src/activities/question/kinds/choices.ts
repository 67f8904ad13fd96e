/** `choices`: one option or several, each with its reason. */
import * as v from "valibot";
import { InputError } from "../../../text/input-error.ts";
import { fields, several } from "../../../text/structured.ts";
import type { Kind, Remark, Written } from "../kind.ts";
import type { Scene } from "../scene.ts";
import { condition, flag, words } from "../schema.ts";
import { distinct, lettersText, MOST_OPTIONS, readLetters, sorted } from "./lettered.ts";

export const choiceList = several(
  fields({ choice: words, right: v.optional(condition), reason: v.optional(words) }),
  MOST_OPTIONS,
);
type Choices = v.InferOutput<typeof choiceList>;

/** The options as they are shown, and for each its place among the sorted ones. */
export interface Offer {
  readonly options: readonly string[];
  readonly order: readonly number[];
}

const inOrder = (choices: Choices) => sorted(choices, ({ choice }) => choice);

export function offerOf(choices: Choices, scene: Scene): Offer {
  const all = inOrder(choices);
  const order = scene.setting.random.shuffled([...all.keys()]);
  const options = order.map((i) => scene.words(all[i].choice));
  return { options: distinct(options, scene), order };
}

/** For each option on show: whether it is right, and why. */
export function remarksOn(choices: Choices, { order }: Offer, scene: Scene): Remark[] {
  const all = inOrder(choices);
  return order.map((i) => ({
    met: scene.holds(all[i].right ?? "false"),
    says: scene.words(all[i].reason),
  }));
}

export const withoutReasons = (choices: Choices): Choices =>
  inOrder(choices).map(({ choice }) => ({ choice }));

export const rightOnes = (key: readonly Remark[]) => key.flatMap(({ met }, i) => (met ? i : []));

const FIELDS = { choices: choiceList, several: v.optional(flag) };

export interface ChoicesTask extends Offer {
  readonly several: boolean;
}

export const choices: Kind<Written<typeof FIELDS>, ChoicesTask, Remark[], number[]> = {
  fields: FIELDS,
  idea: "Take each option in turn, and look for an example that tells against it.",

  task: (part, scene) => ({
    ...offerOf(part.choices, scene.at("choices")),
    several: part.several ?? part.choices.filter(({ right }) => right === "true").length > 1,
  }),

  key(part, scene, task) {
    const here = scene.at("choices");
    const key = remarksOn(part.choices, task, here);
    const { length } = rightOnes(key);
    if (length === 0) here.fail("none of them is right. Give one “right: true”.");
    if (length > 1 && !task.several) here.fail(`${length} of them are right. Add “several: true”.`);
    return key;
  },

  conceal: (part, { several }) => ({ choices: withoutReasons(part.choices), several }),

  read(typed, { options, several }) {
    const answer = [...new Set(readLetters(typed, options.length))].sort((a, b) => a - b);
    if (answer.length === 0 || (answer.length > 1 && !several)) {
      throw new InputError(several ? "Choose at least one." : "Choose one.");
    }
    return { answer, text: lettersText(answer) };
  },

  // A wrong answer hears about one option only, so that a guess does not settle the rest.
  judge(chosen, key) {
    const stray = chosen.find((i) => !key[i].met);
    if (stray !== undefined) {
      return { status: "wrong", says: `Not ${lettersText([stray])}.`, advice: key[stray].says };
    }
    if (chosen.length < rightOnes(key).length) {
      return { status: "wrong", says: "Not yet. At least one more is right." };
    }
    return { status: "right", says: "Yes.", remarks: key };
  },

  model: (key) => lettersText(rightOnes(key)),
  prose: ({ options }, key = []) => [...options, ...key.map(({ says }) => says)],
};
