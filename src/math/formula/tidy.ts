/** Writes a formula as a person would, once numbers have been put in for some of its letters. */
import { binary, type Formula, unary, wholeNumber, withOperands } from "./formula.ts";

function integerOf(formula: Formula): bigint | undefined {
  if (formula.type === "number" && !formula.digits.includes(".")) return BigInt(formula.digits);
  const size = formula.type === "negate" ? integerOf(formula.of) : undefined;
  return size === undefined ? undefined : -size;
}

const negated = (formula: Formula): Formula =>
  formula.type === "negate" ? formula.of : unary("negate", formula);

export function tidy(given: Formula): Formula {
  const formula = withOperands(given, tidy);
  if (formula.type === "negate") return negated(formula.of);
  if (!("left" in formula)) return formula;
  const { type, left, right } = formula;
  const [a, b] = [integerOf(left), integerOf(right)];
  const areNumbers = a !== undefined && b !== undefined;

  if (type === "add" || type === "subtract") {
    if (areNumbers) return wholeNumber(type === "add" ? a + b : a - b);
    if (b === 0n) return left;
    if (a === 0n) return type === "add" ? right : negated(right);
    if (right.type === "negate") return binary(type === "add" ? "subtract" : "add", left, right.of);
  }
  if (type === "multiply") {
    if (areNumbers) return wholeNumber(a * b);
    if (a === 1n || b === 1n) return a === 1n ? right : left;
    if (left.type === "negate") return negated(tidy(binary(type, left.of, right)));
  }
  if (type === "divide" && areNumbers && b !== 0n && a % b === 0n) return wholeNumber(a / b);
  return (type === "divide" || type === "power") && b === 1n ? left : formula;
}
