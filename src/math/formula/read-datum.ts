/** Reads an exact value. Brackets and commas give its shape, and the formula reader its numbers. */
import { InputError, orFault } from "../../text/input-error.ts";
import { enclosedBy, splitOutside } from "./brackets.ts";
import { inPlainCharacters } from "./characters.ts";
import { type Datum, datumText, type Numeric, setDatum, wholeDatum } from "./datum.ts";
import { Evaluator } from "./evaluate.ts";
import { type Formula, withNumbers } from "./formula.ts";
import { plain } from "./plain.ts";
import { Ambiguous, equalSides, readingsOf, within } from "./read.ts";
import { differ } from "./real.ts";
import { checkLength, HEADING, TUPLE_HEADING } from "./typed.ts";

export type Shape = Datum["type"];

/** The letters that stand for numbers. */
export type Numbers = Readonly<Record<string, bigint>>;

const DEEPEST = 20;

/** Other spellings of the marks that give a value its shape. */
const MARKS: Readonly<Record<string, string>> = {
  "\\{": "{",
  "\\}": "}",
  "\\lbrace": "{",
  "\\rbrace": "}",
  "⟨": "(",
  "⟩": ")",
  "\\langle": "(",
  "\\rangle": ")",
  "∅": "{}",
  Ø: "{}",
  "\\emptyset": "{}",
  "\\varnothing": "{}",
  "\\left": "",
  "\\right": "",
  "⊤": "true",
  "⊥": "false",
  $: "",
  "“": '"',
  "”": '"',
};

const SEPARATOR = /(?<!\\)[,;]/;
const AND = /,? +and +/;
const BETWEEN_ITEMS = new RegExp(`${AND.source}|${SEPARATOR.source}`);
const MIXED_NUMBER = /(?<![\w./^*])\d+ +and +(\(?\d+ *\/ *\d|\\[dt]?frac\{?\d)/;
const WORD = /^(?:"([^"]*)"|'([^']*)'|((?!pi$)[A-Za-z][A-Za-z\d]*|0\d+))$/;

const ASKED_FOR: Readonly<Record<Shape, string>> = {
  number: "Give one number here.",
  word: "Give one word here.",
  list: "Give a list here, in order, with round brackets or none.",
  set: "Give a set here, between { and }.",
};

const EQUALS = /(?<![<>!=])=(?!=)|≈/;
const OF_A_NUMBER = /^\$?\s*\\?(ln|lg|log|exp|sin|cos|tan|sqrt|floor|ceil|abs)(?![a-z])/;
const EMPTY = /(?<![\w"'\\])(?:the )?empty(?: ?set)?(?![\w"'])/gi;
const FULL_STOP = /(?<=[\w)\]}])\.$/;

/**
 * A left side such as gcd(252, 198), E[X] or A ∩ B only names the answer. One that has a value is
 * working, and is checked. One with arithmetic in it, as in x^2 = 9, x y = 6 or ln(x) = 2, is an equation
 * still to solve.
 */
function withoutHeading(typed: string, numbers: Numbers): string {
  const [left, right] = splitOutside(typed, EQUALS);
  if (right === undefined) return typed;
  const separator = /^[{∅]/.test(right) ? /[,;]/ : /[-−+*/^,;]|(?<=[a-z]) +(?=[a-z])/;
  const isName =
    /^(\$?\s*[\\|]?\p{L}|$)/u.test(left) &&
    splitOutside(left, separator).length === 1 &&
    !OF_A_NUMBER.test(left) &&
    orFault(() => new Reader(left, numbers).number(left)) instanceof InputError;
  return isName ? typed.trim().slice(left.length).replace(EQUALS, "") : typed.replace(HEADING, "");
}

/**
 * With a `shape`, the outermost brackets may be left out, and any other shape is refused. Throws an
 * `InputError`, which is `Ambiguous` if the text could have two values.
 */
export function readDatum(typed: string, shape?: Shape, numbers: Numbers = {}): Datum {
  checkLength(typed);
  const spelt = inPlainCharacters(withoutHeading(typed, numbers))
    .replace(/\\[a-z]+|\\?./gs, (piece) => MARKS[piece] ?? piece)
    .trim()
    .replace(FULL_STOP, "");
  const text = shape === "word" ? spelt : spelt.replace(EMPTY, "{}");
  if (text === "") throw new InputError(shape ? ASKED_FOR[shape] : "There is nothing here.");
  const reader = new Reader(text, numbers);
  const found = shapeOf(text);
  if (shape === "word") return { type: "word", text: text.replace(/["']/g, "").trim() };
  if (found && shape && found !== shape) throw new InputError(ASKED_FOR[shape]);
  if (found) return reader.item(text, 0);
  const isSeveral = shape ? shape !== "number" : splitOutside(text, /[,;] /).length > 1;
  if (isSeveral) return reader.collection(shape === "set" ? shape : "list", text, 0);
  return !shape && /^["']/.test(text) ? reader.item(text, 0) : reader.number(text);
}

/** Round brackets make a list only with a comma inside, and braces may be TeX's. */
function shapeOf(text: string): "list" | "set" | undefined {
  const bracket = enclosedBy(text);
  if (!bracket) return undefined;
  const inside = text.slice(1, -1).trim();
  if (bracket === "{") return splitOutside(inside, /\\(choose|over)\b/)[1] ? undefined : "set";
  return bracket === "[" || !inside || splitOutside(inside, SEPARATOR).length > 1
    ? "list"
    : undefined;
}

class Reader {
  private readonly evaluator = new Evaluator();

  constructor(
    private readonly whole: string,
    private readonly numbers: Numbers,
  ) {}

  item(text: string, depth: number): Datum {
    const shape = shapeOf(text);
    if (shape) return this.collection(shape, text.slice(1, -1).trim(), depth + 1);
    const [, ...spellings] = Object.hasOwn(this.numbers, text) ? [] : (WORD.exec(text) ?? []);
    const word = spellings.find((spelling) => spelling !== undefined);
    return word === undefined ? this.number(text) : { type: "word", text: word };
  }

  collection(type: "list" | "set", inside: string, depth: number): Datum {
    if (depth > DEEPEST) throw new InputError(`Lists and sets nest at most ${DEEPEST} deep.`);
    if (MIXED_NUMBER.test(inside)) {
      throw new InputError(
        "A whole number “and” a fraction could be one number or two. Write + for one, or a comma for two.",
      );
    }
    const separator = !AND.test(inside) && this.isSpaced(inside) ? / +/ : BETWEEN_ITEMS;
    const pieces = inside === "" ? [] : splitOutside(inside, separator);
    if (pieces.includes("")) throw new InputError("There is a comma with nothing beside it.");
    if (pieces.some((piece) => /\.\.|\\l?dots/.test(piece))) {
      throw new InputError("Dots cannot stand for items. Write each one out.");
    }
    // In a list, names could stand in another order than their places do.
    if (
      type === "list" &&
      pieces.some((piece) => HEADING.test(piece) || TUPLE_HEADING.test(piece))
    ) {
      throw new InputError("Give just the values, in the order asked, with commas between them.");
    }
    const items = pieces.map((piece) => this.item(piece.replace(HEADING, "").trim(), depth));
    return type === "set" ? setDatum(items) : { type, items };
  }

  number(text: string): Numeric {
    if (/^-?\d{1,15}$/.test(text)) return wholeDatum(BigInt(text));
    const names = { letters: Object.keys(this.numbers), sequences: [] };
    return within(this.whole, text, () => {
      const readings = readingsOf(text, false, equalSides, names);
      const values = readings.map((sides) => orFault(() => this.agreed(sides)));
      const all = values.filter((value): value is Numeric => !(value instanceof InputError));
      if (all.length === 0) throw values[0];
      const distinct = new Map(all.toReversed().map((each) => [datumText(each), each]));
      if (distinct.size === 1) return all[0];
      throw new Ambiguous([...distinct.values()].reverse().map(({ formula }) => plain(formula)));
    });
  }

  /** Spaces alone may part whole numbers, or words. */
  private isSpaced(inside: string): boolean {
    const pieces = inside.split(/ +/);
    return (
      /^-?\d+( +\d+)*$/.test(inside) ||
      pieces.every((piece) => WORD.test(piece) && !Object.hasOwn(this.numbers, piece))
    );
  }

  /** Working may be shown, as in C(5, 2) = 10. The last side is the answer. */
  private agreed(sides: readonly Formula[]): Numeric {
    const formulas = sides.map((side) => withNumbers(side, this.numbers));
    const [value, ...others] = formulas.map((formula) => this.evaluator.value(formula));
    if (others.some((other) => differ(value, other))) {
      throw new InputError("The two sides of “=” are not equal. Give one answer.");
    }
    return { type: "number", value, formula: formulas[formulas.length - 1] };
  }
}
