/** Tools for what is stated, and not marked on the board: a choice, or numbers that were worked out. */
import * as v from "valibot";
import { InputError } from "../../../../text/input-error.ts";
import { quote } from "../../../../text/words.ts";
import { RefusedMove } from "../../../activity.ts";
import { countSchema, refuseUnless } from "../../moves.ts";
import { VERTICES } from "./things.ts";
import { oneField, type Tool } from "./tool.ts";

type Stated<Name extends string, Value> = Tool<Record<Name, Value | null>, Value | null>;

interface Notation<Value> {
  readonly schema: v.GenericSchema;
  write(value: Value): string;
  read(text: string): Value;
}

function stated<Name extends string, Value>(
  name: Name,
  label: string,
  { schema, write, read }: Notation<Value>,
): Stated<Name, Value> {
  const field = oneField<Name, Value | null>(name, v.nullable(schema));
  const reading = (text: string) => (text.trim() === "" ? null : read(text.trim()));
  const writing = (value: Value | null) => (value === null ? "" : write(value));
  return {
    ...field,
    label,
    instruction: () => "",
    pattern: "",
    blank: () => null,
    lay: (_, evidence) => evidence[name],
    write: (_, value) => writing(value),
    read: (_, text) => field.evidence(reading(text)),
    unfinished: (_, value) => (value === null ? `First fill in “${label}”.` : undefined),
    towards: (_, value, goal) =>
      writing(value) === writing(goal) ? [] : [{ value: writing(goal) }],
    advise: (_given, _work, { value }) => `give ${quote(String(value))}`,

    mark(_board, _work, { value }) {
      try {
        const given = reading(String(value ?? ""));
        return [given, `${label}: ${writing(given) || "cleared"}.`];
      } catch (error) {
        throw error instanceof InputError ? new RefusedMove(error.message) : error;
      }
    },
  };
}

function wholeNumber(text: string): number {
  if (/^\d{1,5}$/.test(text)) return Number(text);
  throw new InputError(`${quote(text)} is not a whole number.`);
}

export function number<Name extends string>(name: Name, label: string): Stated<Name, number> {
  return stated(name, label, { schema: countSchema, write: String, read: wholeNumber });
}

/** A list of whole numbers, which may be "none". */
export function numbers<Name extends string>(
  name: Name,
  label: string,
): Stated<Name, readonly number[]> {
  return stated<Name, readonly number[]>(name, label, {
    schema: v.pipe(v.array(countSchema), v.maxLength(VERTICES.most)),
    write: (values) => values.join(", ") || "none",
    read: (text) =>
      /^(none|∞|inf|infinity)$/i.test(text)
        ? []
        : (text.match(/[^\s,;()[\]{}]+/g) ?? [text]).map(wholeNumber),
  });
}

export function choice<Name extends string, Value extends string>(
  name: Name,
  label: string,
  choices: Readonly<Record<Value, string>>,
): Stated<Name, Value> {
  const values = Object.keys(choices) as Value[];
  function read(text: string): Value {
    const value = values.find((each) => choices[each] === text);
    refuseUnless(value, `${quote(text)} is not one of the choices.`);
    return value;
  }
  const write = (value: Value) => choices[value];
  return { ...stated(name, label, { schema: v.picklist(values), write, read }), choices };
}
