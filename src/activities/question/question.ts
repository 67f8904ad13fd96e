/** The rules of `question`, with every kind of part. */
import { QUESTION_WORDS } from "../../math/language/properties.ts";
import { asAttributes } from "../attributes.ts";
import type { Dialect } from "./dialect.ts";
import { EXAMPLES } from "./examples.ts";
import { choices } from "./kinds/choices.ts";
import { example } from "./kinds/example.ts";
import { formula } from "./kinds/formula.ts";
import { pairs } from "./kinds/pairs.ts";
import { recurrence } from "./kinds/recurrence.ts";
import { value } from "./kinds/value.ts";
import { written } from "./kinds/written.ts";
import { type QuestionRules, rulesFor } from "./rules.ts";

export const dialect: Dialect = {
  name: "question",
  kinds: { answer: value, formula, recurrence, "such-that": example, choices, pairs, written },
  library: QUESTION_WORDS,
  usual: asAttributes(EXAMPLES.socks),
};

export const rules: QuestionRules = {
  ...rulesFor(dialect),
  title: "Answer the question",
  summary: "Answer with a value, a formula, an example or a choice, and have it judged exactly.",
  version: 1,
  examples: EXAMPLES,
};
