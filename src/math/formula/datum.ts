/** Exact values as they are written on paper: numbers and words, in lists and sets that nest freely. */
import Fraction from "fraction.js";
import { InputError } from "../../text/input-error.ts";
import { quote } from "../../text/words.ts";
import { isInteger, isList, setOf, type Value } from "../language/values.ts";
import { type Formula, wholeNumber } from "./formula.ts";
import { plain } from "./plain.ts";
import { differ, isFraction, type Real, written } from "./real.ts";
import { tex } from "./tex.ts";

export interface Numeric {
  readonly type: "number";
  readonly value: Real;
  /** As it was typed. */
  readonly formula: Formula;
}

/** A tuple is a list. The items of a set are in order, with no repeats. */
export interface Collection {
  readonly type: "list" | "set";
  readonly items: readonly Datum[];
}

export type Datum = Numeric | Collection | { readonly type: "word"; readonly text: string };

export function wholeDatum(value: bigint): Numeric {
  return { type: "number", value: new Fraction(value), formula: wholeNumber(value) };
}

function order(a: Datum, b: Datum): number {
  if (a.type === "number" && b.type === "number" && isFraction(a.value) && isFraction(b.value)) {
    return a.value.compare(b.value);
  }
  if ("items" in a && "items" in b && a.items.length !== b.items.length) {
    return a.items.length - b.items.length;
  }
  const [first, second] = [datumText(a), datumText(b)];
  return Number(first > second) - Number(first < second);
}

export function setDatum(members: readonly Datum[]): Collection {
  const distinct = new Map(members.map((member) => [datumText(member), member]));
  return { type: "set", items: [...distinct.values()].sort(order) };
}

/** Text that reads back as the same value. Fractions and surds have only one spelling. */
export function datumText(datum: Datum): string {
  if (datum.type === "word") return /^\w+$/.test(datum.text) ? datum.text : `"${datum.text}"`;
  if (datum.type === "number") return plain(written(datum.value) ?? datum.formula);
  const inside = datum.items.map(datumText).join(", ");
  if (datum.type === "set") return `{${inside}}`;
  return datum.items.length > 1 ? `(${inside})` : `[${inside}]`;
}

/** With its numbers as they were typed. */
export function datumTex(datum: Datum): string {
  if (datum.type === "word") return `\\text{${datum.text.replace(/[^\p{L}\d ]/gu, "·")}}`;
  if (datum.type === "number") return tex(datum.formula);
  const inside = datum.items.map(datumTex).join(",\\allowbreak ");
  if (datum.type === "list") return `(${inside})`;
  return inside ? `\\{${inside}\\}` : "\\varnothing";
}

export function isMember(datum: Datum, { items }: Collection): boolean {
  return items.some((item) => sameDatum(item, datum));
}

/** Throws `OutOfReach` for irrational numbers that are too close to tell apart. */
export function sameDatum(a: Datum, b: Datum): boolean {
  if (a.type === "number" && b.type === "number") return !differ(a.value, b.value);
  // The string 101 is typed just as the number is.
  if (!("items" in a && "items" in b)) return datumText(a) === datumText(b);
  if (a.type !== b.type) return false;
  if (a.type === "set") {
    return a.items.every((item) => isMember(item, b)) && b.items.every((item) => isMember(item, a));
  }
  return a.items.length === b.items.length && a.items.every((x, i) => sameDatum(x, b.items[i]));
}

export function fromValue(value: Value): Datum {
  if (isInteger(value)) return wholeDatum(BigInt(value));
  if (typeof value !== "object") return { type: "word", text: String(value) };
  if (isList(value)) return { type: "list", items: value.map(fromValue) };
  return setDatum(value.set.map(fromValue));
}

/** As the pseudocode has it. Throws an `InputError` for a number that is not whole. */
export function toValue(datum: Datum): Value {
  if (datum.type === "word") return datum.text;
  if (datum.type !== "number") {
    const items = datum.items.map(toValue);
    return datum.type === "set" ? setOf(items) : items;
  }
  if (!isFraction(datum.value) || datum.value.d !== 1n) {
    throw new InputError(`Use whole numbers here. ${quote(datumText(datum))} is not one.`);
  }
  const whole = datum.value.s * datum.value.n;
  return Number.isSafeInteger(Number(whole)) ? Number(whole) : whole;
}
