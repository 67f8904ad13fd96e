/** `written`: prose, which the lecturer marks against this rubric. */
import { InputError } from "../../../text/input-error.ts";
import type { Kind, Written } from "../kind.ts";
import { words } from "../schema.ts";

const FIELDS = { written: words };

export const written: Kind<Written<typeof FIELDS>, null, string, string> = {
  fields: FIELDS,
  idea: "Write down what you may assume and what you must show, each in the terms of its definition.",
  task: () => null,
  key: (part, scene) => scene.at("written").words(part.written),
  conceal: () => ({ written: "?" }),

  read(typed) {
    const text = typed.trim();
    if (text === "") throw new InputError("Write your answer first.");
    return { answer: text, text };
  },

  judge: () => ({ status: "kept", says: "Saved. It is marked after you hand in." }),
  model: (rubric) => rubric,
  essence: () => "written",
  prose: (_, rubric = "") => [rubric],
};
