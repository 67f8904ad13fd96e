/** `written`: prose, which the lecturer marks against this rubric. */
import { InputError } from "../../../text/input-error.ts";
import { KEPT, type Kind, type Written } from "../kind.ts";
import { words } from "../schema.ts";

const FIELDS = { written: words };

export const written: Kind<Written<typeof FIELDS>, null, string, string> = {
  fields: FIELDS,
  idea: "Write down what you may assume and what you must show, each in the terms of its definition.",
  isForMarker: true,
  task: () => null,
  key: (part, scene) => scene.at("written").words(part.written),
  conceal: () => ({ written: "?" }),

  read(typed) {
    const text = typed.trim();
    if (text === "") throw new InputError("Write your answer first.");
    return { answer: text, text };
  },

  judge: () => KEPT,
  model: (rubric) => rubric,
  essence: () => "written",
  prose: (_, rubric = "") => [rubric],
};
