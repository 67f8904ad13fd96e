/** What a function's name means, with its scripts and its arguments. */
import { InputError } from "../../text/input-error.ts";
import { quote } from "../../text/words.ts";
import {
  type Binary,
  binary,
  type Formula,
  figure,
  isConstant,
  type Unary,
  unary,
} from "./formula.ts";
import type { Token } from "./tokens.ts";

export interface Scripts {
  readonly raised?: Formula;
  readonly lowered?: Formula;
}

const TWO_PLACE = ["binomial", "arrangements", "power", "mod"];

/** Functions of one thing that are another of two, with the number that is left unsaid. */
const SHORT_FORMS: Readonly<Record<string, readonly [Binary, number]>> = {
  sqrt: ["root", 2],
  cbrt: ["root", 3],
  lg: ["log", 10],
};

export function applied(
  name: Token,
  { raised, lowered }: Scripts,
  given: readonly Formula[],
): Formula {
  if (lowered && name.value !== "log")
    throw new InputError(`${quote(name.text)} takes no subscript.`);
  const isInverse = raised?.type === "negate" && "digits" in raised.of && raised.of.digits === "1";
  if (isInverse && name.value !== "tan") {
    throw new InputError(
      `A power of −1 on ${quote(name.text)} may mean its inverse. Write a fraction.`,
    );
  }
  const call = callOf({ ...name, value: isInverse ? "arctan" : name.value }, lowered, given);
  return raised && !isInverse ? binary("power", call, raised) : call;
}

function callOf(
  { value, text }: Token,
  base: Formula | undefined,
  given: readonly Formula[],
): Formula {
  const [first, second] = given;
  if (TWO_PLACE.includes(value)) {
    if (given.length === 2) return binary(value as Binary, first, second);
    throw new InputError(
      `${quote(text)} needs two numbers in brackets, with a comma between them.`,
    );
  }
  // Programs differ on which comes first, but the base is the one that does not vary.
  if (value === "log" && !base && given.length === 2 && isConstant(first) !== isConstant(second)) {
    return isConstant(first) ? binary("log", first, second) : binary("log", second, first);
  }
  if (given.length > 1) throw new InputError(`${quote(text)} takes one thing in its brackets.`);
  if (value === "log") return base ? binary("log", base, first) : unary("ln", first);
  const short = SHORT_FORMS[value];
  return short ? binary(short[0], figure(short[1]), first) : unary(value as Unary, first);
}

/** Some countries put n above in C₁₀³ and some below, but it is never the smaller. */
export function indexed({ value, text }: Token, { raised, lowered }: Scripts): Formula {
  if (raised?.type !== "number" || lowered?.type !== "number") {
    throw new InputError(`It is unclear which number is chosen from which. Write ${text}(n, k).`);
  }
  const isAbove = Number(raised.digits) > Number(lowered.digits);
  return isAbove
    ? binary(value as Binary, raised, lowered)
    : binary(value as Binary, lowered, raised);
}
