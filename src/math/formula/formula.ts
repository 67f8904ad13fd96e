/** A formula as it was written. Its plain, Unicode and LaTeX spellings all give the same tree. */

export type Operator = "add" | "subtract" | "multiply" | "divide" | "power";

/** `root` and `log` have their index or base on the left. */
export type Binary = Operator | "root" | "log" | "binomial" | "arrangements" | "mod";

export type Named = "ln" | "exp" | "sin" | "cos" | "tan" | "cot" | "arctan";

export type Unary = Named | "negate" | "abs" | "factorial" | "floor" | "ceiling";

export type Formula =
  | { readonly type: "number"; readonly digits: string }
  | { readonly type: "variable"; readonly name: string }
  | { readonly type: "pi" | "e" | "infinity" }
  | { readonly type: Unary; readonly of: Formula }
  | { readonly type: Binary; readonly left: Formula; readonly right: Formula };

export function figure(digits: string | number): Formula {
  return { type: "number", digits: String(digits) };
}

export function unary(type: Unary, of: Formula): Formula {
  return { type, of };
}

export function binary(type: Binary, left: Formula, right: Formula): Formula {
  return { type, left, right };
}

export function product(factors: readonly Formula[]): Formula {
  return factors.reduce((left, right) => binary("multiply", left, right));
}

/** The formula, and all that is inside it. */
export function subformulas(formula: Formula): Formula[] {
  if ("of" in formula) return [formula, ...subformulas(formula.of)];
  if ("left" in formula)
    return [formula, ...subformulas(formula.left), ...subformulas(formula.right)];
  return [formula];
}

export function variablesIn(formula: Formula): string[] {
  return [...new Set(subformulas(formula).flatMap((part) => ("name" in part ? part.name : [])))];
}

export function isConstant(formula: Formula): boolean {
  return variablesIn(formula).length === 0;
}

export function substitute(formula: Formula, name: string, value: Formula): Formula {
  const within = (part: Formula) => substitute(part, name, value);
  if ("of" in formula) return unary(formula.type, within(formula.of));
  if ("left" in formula) return binary(formula.type, within(formula.left), within(formula.right));
  return "name" in formula && formula.name === name ? value : formula;
}

/** A sum, or a negative, which needs brackets to be a factor. */
export function isSum({ type }: Formula): boolean {
  return type === "add" || type === "subtract" || type === "negate";
}

export function isSymbol(formula: Formula): boolean {
  return !("of" in formula || "left" in formula);
}
