/** Schemas for what authors write, with messages in their words. Every plain value arrives as text. */
import * as v from "valibot";
import { InputError } from "./input-error.ts";
import { numeral, quote, suggest } from "./words.ts";

export function proseOrBlank(longest: number) {
  return v.pipe(
    v.union(
      [v.string(), v.number(), v.boolean()],
      "it must be text. If it begins with a bracket, put it on a line of its own after “|”",
    ),
    v.transform((text) => String(text).trim()),
    v.maxLength(longest, `it may have at most ${numeral(longest)} characters`),
  );
}

export function prose(longest: number) {
  return v.pipe(proseOrBlank(longest), v.nonEmpty("it must not be empty"));
}

export function whole(least: number, most: number) {
  const message = `it must be a whole number from ${least} to ${most}`;
  return v.pipe(
    v.union([v.number(), v.pipe(v.string(), v.digits(message), v.transform(Number))], message),
    v.integer(message),
    v.minValue(least, message),
    v.maxValue(most, message),
  );
}

export function several<Item extends v.GenericSchema>(item: Item, most: number) {
  return v.pipe(
    v.array(item, "it must be a list"),
    v.minLength(1, "it must not be empty"),
    v.maxLength(most, `it may have at most ${most} items`),
  );
}

/** Names of the author's choosing, each with a value. */
export function lines<Item>(
  name: v.GenericSchema<string, string>,
  item: v.GenericSchema<unknown, Item>,
  most: number,
) {
  return v.pipe(
    v.record(name, item, "it must be lines of “name: value”"),
    v.check(
      (entries) => Object.keys(entries).length <= most,
      `it may have at most ${most} entries`,
    ),
  );
}

export function fields<Entries extends v.ObjectEntries>(entries: Entries) {
  return v.strictObject(entries, ({ expected, input }) => {
    if (expected === "Object") return "it must be lines of “name: value”";
    if (expected !== "never") return "it is missing";
    return `there is no such field. ${suggest(String(input), Object.keys(entries))}`;
  });
}

/** Throws an `InputError` that names the field at fault. */
export function checked<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value);
  if (result.success) return result.output;
  // A misspelt field is also a missing one, and the spelling is the more useful news.
  const issue = result.issues.find(({ expected }) => expected === "never") ?? result.issues[0];
  const steps = (issue.path ?? []).map(({ key }) =>
    typeof key === "number" ? `item ${key + 1}` : quote(String(key)),
  );
  const message = /[.?]$/.test(issue.message) ? issue.message : `${issue.message}.`;
  throw new InputError(`${steps.length > 0 ? steps.join(", ") : "At the top"}: ${message}`);
}
