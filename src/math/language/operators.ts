/** What each operator does. `and` and `or` are not here, since they may skip their right side. */
import { range } from "../lists.ts";
import { add, modulo, multiply, negate, power, quotient } from "./integers.ts";
import type { Machine } from "./machine.ts";
import { amount, described, integer, itemsOf, offset, rebuilt } from "./operands.ts";
import { compare, isInteger, isList, isSet, kindOf, setOf, show, type Value } from "./values.ts";

type Operator = (a: Value, b: Value, machine: Machine) => Value;

function plus(a: Value, b: Value, machine: Machine): Value {
  if (isInteger(a) && isInteger(b)) return add(a, b, machine);
  if (typeof a === "string" && typeof b === "string") {
    machine.allocate(a.length + b.length);
    return a + b;
  }
  if (isList(a) && isList(b)) {
    machine.allocate(a.length + b.length);
    return [...a, ...b];
  }
  if (isSet(a) && isSet(b)) {
    const union = setOf([...a.set, ...b.set], machine);
    machine.allocate(union.set.length);
    return union;
  }
  return machine.fail(`“+” cannot join ${kindOf(a)} and ${kindOf(b)}.${joiningAdvice(a)}`);
}

function joiningAdvice(first: Value): string {
  if (isList(first)) return " To add one item, put it in brackets: items + [item].";
  if (isSet(first)) return " To add one member, put it in braces: members + {member}.";
  return typeof first === "string" ? " text(…) makes a string of a number." : "";
}

function minus(a: Value, b: Value, machine: Machine): Value {
  if (isSet(a) && isSet(b)) {
    machine.spend(a.set.length);
    return { set: a.set.filter((member) => !contains(b, member, machine)) };
  }
  return add(integer(a, machine), negate(integer(b, machine)), machine);
}

function times(a: Value, b: Value, machine: Machine): Value {
  if (isInteger(a) && isInteger(b)) return multiply(a, b, machine);
  const [repeated, copies] = isInteger(a) ? [b, a] : [a, b];
  if (typeof repeated !== "string" && !isList(repeated)) {
    return machine.fail(`“*” cannot multiply ${described(repeated)}.`);
  }
  const number = repeated.length === 0 ? 0 : Math.max(0, amount(copies, machine));
  machine.allocate(repeated.length * number);
  if (typeof repeated === "string") return repeated.repeat(number);
  return range(repeated.length * number).map((i) => repeated[i % repeated.length]);
}

function divide(a: Value, b: Value, machine: Machine): Value {
  const [top, bottom] = [integer(a, machine), integer(b, machine)];
  if (modulo(top, bottom, machine) !== 0) {
    machine.fail(`${show(a, 20)} / ${show(b, 20)} is not a whole number. “div” rounds down.`);
  }
  return quotient(top, bottom, machine);
}

function span(a: Value, b: Value, machine: Machine): Value {
  const first = integer(a, machine);
  const length = Math.max(0, amount(minus(b, a, machine), machine) + 1);
  machine.allocate(length);
  const numbers: Value[] = [];
  for (let i = 0; i < length; i++) numbers.push(add(first, i, machine));
  return numbers;
}

function contains(whole: Value, part: Value, machine: Machine): boolean {
  if (typeof whole !== "string") {
    return itemsOf(whole, machine).some((item) => order(item, part, machine) === 0);
  }
  if (typeof part !== "string") machine.fail(`A string cannot hold ${described(part)}.`);
  machine.spend(whole.length);
  return whole.includes(part);
}

/** Comparing a letter with a number is nearly always a slip, so it is refused. */
function order(a: Value, b: Value, machine: Machine): number {
  if (typeof a === "number" && typeof b === "number") {
    machine.spend(1);
    return a - b;
  }
  if ((typeof a === "string" && isInteger(b)) || (isInteger(a) && typeof b === "string")) {
    machine.fail(
      `${show(a, 20)} and ${show(b, 20)} cannot be compared: one is a string and one a number. Check the quotes.`,
    );
  }
  return compare(a, b, machine);
}

function ordered(a: Value, b: Value, machine: Machine): number {
  const difference = order(a, b, machine);
  if (kindOf(a) === kindOf(b)) return difference;
  return machine.fail(`There is no order between ${kindOf(a)} and ${kindOf(b)}.`);
}

export const OPERATORS: Readonly<Record<string, Operator>> = {
  "+": plus,
  "-": minus,
  "*": times,
  "/": divide,
  div: (a, b, machine) => quotient(integer(a, machine), integer(b, machine), machine),
  mod: (a, b, machine) => modulo(integer(a, machine), integer(b, machine), machine),
  "^": (a, b, machine) => power(integer(a, machine), integer(b, machine), machine),
  "..": span,
  "==": (a, b, machine) => order(a, b, machine) === 0,
  "!=": (a, b, machine) => order(a, b, machine) !== 0,
  "<": (a, b, machine) => ordered(a, b, machine) < 0,
  "<=": (a, b, machine) => ordered(a, b, machine) <= 0,
  ">": (a, b, machine) => ordered(a, b, machine) > 0,
  ">=": (a, b, machine) => ordered(a, b, machine) >= 0,
  in: (a, b, machine) => contains(b, a, machine),
  "not in": (a, b, machine) => !contains(b, a, machine),
};

/** `whole[position]`. A list of positions, such as `2..n`, takes a slice. */
export function index(whole: Value, position: Value, machine: Machine): Value {
  const items = typeof whole === "string" ? whole : itemsOf(whole, machine);
  if (!isList(position)) return items[offset(position, items.length, machine)];
  if (typeof items !== "string") {
    const slice = position.map((place) => items[offset(place, items.length, machine)]);
    return rebuilt(whole, slice, machine);
  }
  let letters = "";
  for (const place of position) letters += items[offset(place, items.length, machine)];
  machine.allocate(letters.length);
  return letters;
}

/** A copy of `whole` with `value` at the end of a path of positions. */
export function replaced(
  whole: Value,
  [position, ...deeper]: readonly Value[],
  value: Value,
  machine: Machine,
): Value {
  if (isSet(whole)) machine.fail("A set has no places to change. Use “+” and “-” with it.");
  const items = itemsOf(whole, machine);
  const place = offset(position, items.length, machine);
  const item = deeper.length > 0 ? replaced(items[place], deeper, value, machine) : value;
  return rebuilt(whole, items.with(place, item), machine);
}
