/** Writes what was read as TeX and as words, so that a reader is shown exactly what is judged. */
import { type Formula, isSum, isSymbol } from "./formula.ts";

const CALLS = ["ln", "log", "exp", "sin", "cos", "tan", "cot", "arctan"];

/** The name of a variable that stands for what is still to be found. */
export const BLANK = "\\square ";

const FENCES = {
  abs: ["|", "|"],
  floor: ["\\lfloor ", "\\rfloor "],
  ceiling: ["\\lceil ", "\\rceil "],
};

const CONSTANTS = { pi: "\\pi ", e: "e", infinity: "\\infty " };

function bracketed(formula: Formula): string {
  return `\\left(${tex(formula)}\\right)`;
}

export function factorTex(formula: Formula): string {
  const isOpen = isSum(formula) || formula.type === "mod" || formula.type === "sum";
  return isOpen ? bracketed(formula) : tex(formula);
}

function baseTex(formula: Formula): string {
  const { type } = formula;
  const isClosed = isSymbol(formula) || type in FENCES || type === "binomial" || type === "term";
  return isClosed ? tex(formula) : bracketed(formula);
}

export function tex(formula: Formula): string {
  switch (formula.type) {
    case "number":
      return formula.digits;
    case "variable":
      return formula.name;
    case "pi":
    case "e":
    case "infinity":
      return CONSTANTS[formula.type];
    case "add":
      return `${tex(formula.left)}+${factorTex(formula.right)}`;
    case "subtract":
      return `${tex(formula.left)}-${factorTex(formula.right)}`;
    case "negate":
      return `-${factorTex(formula.of)}`;
    case "multiply":
      return productTex(formula.left, formula.right);
    case "divide":
      return `\\frac{${tex(formula.left)}}{${tex(formula.right)}}`;
    case "mod":
      return `${baseTex(formula.left)}\\bmod ${baseTex(formula.right)}`;
    case "binomial":
      return `\\binom{${tex(formula.left)}}{${tex(formula.right)}}`;
    case "arrangements":
      return `P\\left(${tex(formula.left)}, ${tex(formula.right)}\\right)`;
    case "power":
      return powerTex(formula.left, formula.right);
    case "root": {
      const index = tex(formula.left);
      return `\\sqrt${index === "2" ? "" : `[{${index}}]`}{${tex(formula.right)}}`;
    }
    case "abs":
    case "floor":
    case "ceiling": {
      const [open, close] = FENCES[formula.type];
      return `\\left${open}${tex(formula.of)}\\right${close}`;
    }
    case "term":
      return `${formula.sequence}_{${tex(formula.index)}}`;
    case "sum": {
      const { letter, from, to, summand, isProduct } = formula;
      return `\\${isProduct ? "prod" : "sum"}_{${letter}=${tex(from)}}^{${tex(to)}} ${factorTex(summand)}`;
    }
    case "factorial":
      return `${baseTex(formula.of)}!`;
    default:
      return callTex(formula, "");
  }
}

/**
 * A dot is needed before a number, and after what could be read as a longer argument. Side by side,
 * blanks would look like the figures of one number.
 */
function productTex(left: Formula, right: Formula): string {
  const [first, second] = [factorTex(left), factorTex(right)];
  if ((first + second).includes(BLANK)) return `${first}\\times ${second}`;
  const endsOpenly = CALLS.some((name) => first.includes(`\\${name}`));
  return `${first}${endsOpenly || /^(\d|\\frac|\\left\|)/.test(second) ? "\\cdot " : " "}${second}`;
}

function powerTex(base: Formula, exponent: Formula): string {
  if (CALLS.includes(base.type) && exponent.type === "number") {
    return callTex(base, `^{${exponent.digits}}`);
  }
  const isSmallFraction =
    exponent.type === "divide" && isSymbol(exponent.left) && isSymbol(exponent.right);
  const raised = isSmallFraction ? `${tex(exponent.left)}/${tex(exponent.right)}` : tex(exponent);
  return `${baseTex(base)}^{${raised}}`;
}

function callTex(call: Formula, power: string): string {
  const base = "left" in call ? `_{${tex(call.left)}}` : "";
  const argument = "left" in call ? call.right : "of" in call ? call.of : call;
  return `\\${call.type}${base}${power} ${isSymbol(argument) ? tex(argument) : bracketed(argument)}`;
}

const JOINING_WORDS = {
  add: "plus",
  subtract: "minus",
  multiply: "times",
  divide: "over",
  power: "to the power",
  binomial: "choose",
  arrangements: "arrange",
  mod: "mod",
};

const OPENING_WORDS: Readonly<Record<string, string>> = {
  negate: "minus",
  abs: "the modulus of",
  floor: "the floor of",
  ceiling: "the ceiling of",
  sin: "sine",
  cos: "cosine",
};

/** For screen readers. Brackets make it unambiguous. */
export function spoken(formula: Formula): string {
  const part = (inner: Formula) => (isSymbol(inner) ? spoken(inner) : `(${spoken(inner)})`);
  if ("of" in formula) {
    const { type, of } = formula;
    return type === "factorial"
      ? `${part(of)} factorial`
      : `${OPENING_WORDS[type] ?? type} ${part(of)}`;
  }
  if (!("left" in formula)) return formula.type === "pi" ? "pi" : tex(formula);
  const [left, right] = [part(formula.left), part(formula.right)];
  if (formula.type === "log") return `log base ${left} of ${right}`;
  if (formula.type !== "root") return `${left} ${JOINING_WORDS[formula.type]} ${right}`;
  return left === "2" ? `the square root of ${right}` : `root ${left} of ${right}`;
}
