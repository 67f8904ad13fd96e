/** A counting question as its author writes it, and as it is put for one choice of its parameters. */
import * as v from "valibot";
import { InputError } from "../../text/input-error.ts";
import { checked, fields, lines, prose, several } from "../../text/structured.ts";
import { count, quote } from "../../text/words.ts";
import { compileAuthored, listAuthored } from "../language/authored.ts";
import { isInteger, isList, show, type Value } from "../language/values.ts";
import type { Random } from "../random.ts";

const MOST_CASES = 200;

const words = prose(2000);
const code = prose(10_000);
const name = v.pipe(
  v.string(),
  v.regex(/^[A-Za-z]\w{0,30}$/, "a name is a letter and then letters or figures"),
);
const parameters = lines(
  name,
  v.union([code, several(prose(200), 100)], "it must be an expression or a list"),
  20,
);

const part = fields({
  ask: v.optional(words),
  answer: code,
  mistakes: v.optional(several(fields({ answer: code, feedback: words }), 20)),
  hint: v.optional(words),
  explanation: v.optional(words),
  cases: v.optional(code),
});

const schema = fields({
  question: v.optional(words),
  parameters: v.optional(parameters, {}),
  small: v.optional(parameters),
  parts: several(part, 10),
});

export type Question = v.InferOutput<typeof schema>;

export type Values = Readonly<Record<string, Value>>;

export interface PosedPart {
  readonly ask: string;
  /** In figures, since it may be too large for JSON's numbers. */
  readonly answer: string;
  readonly mistakes: readonly { readonly answer: string; readonly feedback: string }[];
  readonly hint: string;
  readonly explanation: string;
}

export interface Posed {
  readonly question: string;
  readonly parts: readonly PosedPart[];
}

/** The same question with small numbers, and all that each part counts. */
export interface SmallCase {
  readonly question: string;
  readonly parts: readonly { readonly ask: string; readonly cases: readonly string[] }[];
}

export function readQuestion(written: unknown): Question {
  return checked(schema, written);
}

function evaluate(place: string, source: string, values: Values): Value {
  return compileAuthored(place, source, Object.keys(values))(Object.values(values));
}

const plainly = (value: Value) => (typeof value === "string" ? value : show(value));

/** A parameter that gives a list or a set takes one of its items. It may use those before it. */
export function chooseValues(
  choices: Question["parameters"],
  random: Pick<Random, "pick">,
): Values {
  const values: Record<string, Value> = {};
  for (const [parameter, source] of Object.entries(choices)) {
    const place = `“parameters”, ${quote(parameter)}`;
    const value = Array.isArray(source)
      ? source.map((item) => (/^-?\d{1,15}$/.test(item) ? Number(item) : item))
      : evaluate(place, source, values);
    const items = typeof value !== "object" ? [value] : isList(value) ? value : value.set;
    if (items.length === 0) throw new InputError(`${place}: there is nothing to choose from.`);
    values[parameter] = random.pick(items);
  }
  return values;
}

export function pose({ question, parts }: Question, values: Values): Posed {
  function fill(place: string, text = ""): string {
    return text.replace(/\{\{([^{}]+)\}\}/g, (_, source) =>
      plainly(evaluate(place, source, values)),
    );
  }
  function figure(place: string, source: string): string {
    const value = evaluate(place, source, values);
    if (isInteger(value)) return String(value);
    throw new InputError(`${place}: an answer must be a number, not ${show(value, 60)}.`);
  }
  return {
    question: fill("“question”", question),
    parts: parts.map(({ ask, answer, mistakes = [], hint, explanation }, i) => {
      const place = `“parts”, item ${i + 1}`;
      return {
        ask: fill(`${place}, “ask”`, ask),
        answer: figure(`${place}, “answer”`, answer),
        mistakes: mistakes.map((mistake) => ({
          answer: figure(`${place}, “mistakes”`, mistake.answer),
          feedback: fill(`${place}, “mistakes”`, mistake.feedback),
        })),
        hint: fill(`${place}, “hint”`, hint),
        explanation: fill(`${place}, “explanation”`, explanation),
      };
    }),
  };
}

/** All that a part counts, or nothing if its author gave no way to list them. */
export function casesOf({ parts }: Question, index: number, values: Values): string[] | undefined {
  const { cases } = parts[index];
  if (cases === undefined) return undefined;
  const place = `“parts”, item ${index + 1}, “cases”`;
  return listAuthored(
    place,
    compileAuthored(place, cases, Object.keys(values)),
    Object.values(values),
  ).map(plainly);
}

/** Throws if a formula disagrees with its own list. */
export function smallCase(question: Question): SmallCase | undefined {
  if (question.parts.every(({ cases }) => cases === undefined)) return undefined;
  const values = chooseValues(
    { ...question.parameters, ...question.small },
    { pick: (items) => items[0] },
  );
  const posed = pose(question, values);
  const parts = posed.parts.flatMap(({ ask, answer }, i) => {
    const cases = casesOf(question, i, values);
    if (!cases) return [];
    const opening = `“parts”, item ${i + 1}: the small case lists ${count(cases.length, "case")}`;
    if (String(cases.length) !== answer) {
      throw new InputError(`${opening}, but its answer is ${answer}.`);
    }
    if (cases.length > MOST_CASES) {
      throw new InputError(`${opening}. Set “small” to give at most ${MOST_CASES}.`);
    }
    return [{ ask, cases }];
  });
  return { question: posed.question, parts };
}
