/** What is published of a sealed question. It is built up from what is safe, and never cut down from the whole. */
import { seededRandom } from "../../math/random.ts";
import type { Sealing } from "../activity.ts";
import type { Dialect } from "./dialect.ts";
import { pose, type Source, sceneFor } from "./pose.ts";
import type { Question } from "./schema.ts";

export function concealed(dialect: Dialect, source: Source): Question {
  const { question, parameters, where, given, graph, caption, parts } = source.question;
  const posed = pose(dialect, source, sceneFor(dialect, source, seededRandom("")));
  return {
    question,
    parameters,
    where,
    given,
    graph,
    figure: source.picture,
    caption,
    parts: posed.parts.map(({ kind, task }, i) => {
      const { ask, hint, marks } = parts[i];
      return {
        ask,
        hint,
        marks,
        withheld: true,
        ...Object(dialect.kinds[kind].conceal(parts[i], task)),
      };
    }),
  };
}

export function sealing(dialect: Dialect, source: Source): Sealing | undefined {
  if (!source.sealed) return undefined;
  const options = { ...concealed(dialect, source), macros: source.macros, sealed: true };
  return {
    published: Object.fromEntries(Object.entries(options).filter(([, value]) => value)),
    hasAnswers: source.question.parts.every(({ withheld }) => !withheld),
  };
}
