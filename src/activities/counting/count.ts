/** The one kind of part that `counting` has: a whole number, which its author gives as pseudocode. */
import { type Answer, readAnswer, readable } from "../../math/counting/answer.ts";
import { tex } from "../../math/formula/tex.ts";
import { isInteger, show } from "../../math/language/values.ts";
import type { Kind } from "../question/kind.ts";
import type { Scene } from "../question/scene.ts";
import { code } from "../question/schema.ts";

/** In figures, since it may be too large for JSON's numbers. */
function figures(source: string, scene: Scene): string {
  const value = scene.evaluate(source);
  if (isInteger(value)) return String(value);
  return scene.fail(`an answer must be a number, not ${show(value, 60)}.`);
}

/** A plain number needs none. */
function echoOf({ sides, value }: Answer, typed: string): string | undefined {
  if (/^[\d\s]*$/.test(typed) || typed.trim() === readable(value)) return undefined;
  const written = sides.map(tex);
  const worked =
    value.length > 40 || written.includes(value) ? [] : [readable(value).replaceAll(",", "{,}")];
  return [...written, ...worked].join(" = ");
}

export const count: Kind<{ answer: string }, null, string, string> = {
  fields: { answer: code },
  idea: "List a smaller case by hand, and look for the choices that you make.",
  task: () => null,
  key: ({ answer }, scene) => figures(answer, scene.at("answer")),
  conceal: () => ({ answer: "?" }),

  read(typed) {
    const read = readAnswer(typed);
    return { answer: read.value, text: read.value, echo: echoOf(read, typed) };
  },

  judge(value, key) {
    if (value === key) return { status: "right", says: `Yes, ${readable(value)}.` };
    const advice = /[-/]/.test(value)
      ? "A count is a whole number, and is never negative."
      : "Try your method on a smaller case.";
    return { status: "wrong", says: `Not ${readable(value)}.`, advice };
  },

  model: (key) => key,
  foresee: figures,
};
