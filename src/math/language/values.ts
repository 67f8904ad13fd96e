/** The values of the pseudocode. None is ever changed in place, so they can be shared freely. */

/** A `number` wherever that is exact, and a `bigint` only beyond. So each integer has one form. */
export type Integer = number | bigint;

/** Its members are in increasing order, with no repeats. */
export type SetOf<Member> = { readonly set: readonly Member[] };

export type Value =
  Integer | boolean | string | readonly Value[] | { readonly set: readonly Value[] };

/** A member of a family. It is a value that is also JSON. */
export type Element =
  number | boolean | string | readonly Element[] | { readonly set: readonly Element[] };

export const isInteger = (value: Value): value is Integer =>
  typeof value === "number" || typeof value === "bigint";

export const isList = (value: Value): value is readonly Value[] => Array.isArray(value);

export const isSet = (value: Value): value is SetOf<Value> =>
  typeof value === "object" && !isList(value);

/** The items of a list, or the members of a set. Nothing else has parts. */
export function partsOf(element: Element): readonly Element[] {
  if (typeof element !== "object") return [];
  return "set" in element ? element.set : element;
}

const KINDS = ["true or false", "a number", "a string", "a list", "a set"];

function rank(value: Value): number {
  if (typeof value === "boolean") return 0;
  if (isInteger(value)) return 1;
  if (typeof value === "string") return 2;
  return isList(value) ? 3 : 4;
}

export function kindOf(value: Value): string {
  return KINDS[rank(value)];
}

/** Is told of each step of a walk through a value, and throws if the walk has gone on too long. */
export interface Meter {
  visit(depth: number): void;
}

/** A total order: by kind, then by size for numbers and as in a dictionary for the rest. */
export function compare(a: Value, b: Value, meter?: Meter, depth = 0): number {
  meter?.visit(depth);
  if (a === b) return 0;
  if (typeof a === typeof b && typeof a !== "object") return a < b ? -1 : 1;
  if (rank(a) !== rank(b)) return rank(a) - rank(b);
  if (typeof a !== "object" || typeof b !== "object") return a < b ? -1 : 1;
  const first = isList(a) ? a : a.set;
  const second = isList(b) ? b : b.set;
  for (let i = 0; i < first.length && i < second.length; i++) {
    const order = compare(first[i], second[i], meter, depth + 1);
    if (order !== 0) return order;
  }
  return first.length - second.length;
}

export function setOf<Member extends Value>(
  items: readonly Member[],
  meter?: Meter,
): SetOf<Member> {
  const sorted = items.toSorted((a, b) => compare(a, b, meter));
  return { set: sorted.filter((item, i) => i === 0 || compare(sorted[i - 1], item, meter) !== 0) };
}

/** No element of a family has a longer text form. */
export const LONGEST_TEXT = 1000;

/**
 * A value as it would be typed. Equal values, and no others, have equal texts, unless they are cut
 * short. A list can hold one list twice, and so be vast at no cost: the walk stops with the text.
 */
export function show(value: Value, longest = LONGEST_TEXT): string {
  const text = appended("", value, longest);
  return text.length > longest ? `${text.slice(0, longest)}…` : text;
}

function appended(before: string, value: Value, longest: number): string {
  if (typeof value === "string") return before + JSON.stringify(value);
  if (typeof value !== "object") return before + value;
  const items = isList(value) ? value : value.set;
  let text = before + (isList(value) ? "[" : "{");
  for (let i = 0; i < items.length && text.length <= longest; i++) {
    text = appended(i > 0 ? `${text}, ` : text, items[i], longest);
  }
  return text + (isList(value) ? "]" : "}");
}

/** Whether a value is small enough to be an element. */
export function isElement(value: Value): value is Element {
  const exact = (part: Value): boolean =>
    typeof part === "object"
      ? (isList(part) ? part : part.set).every(exact)
      : typeof part !== "bigint";
  return show(value).length <= LONGEST_TEXT && exact(value);
}
