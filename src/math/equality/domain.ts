/** Where two formulas must agree: "n >= 0, k >= 1", "0 <= k <= n", "x real" or "x formal". */
import { InputError } from "../../text/input-error.ts";
import { list, quote } from "../../text/words.ts";

/** A whole number, or a letter, and a whole number added to it. */
export interface Limit {
  readonly letter?: string;
  readonly plus: number;
}

export interface Domain {
  /** The whole variables, each with its least value. */
  readonly least: Readonly<Record<string, number>>;
  /** Further conditions, each that the first is at most the second. */
  readonly orders: readonly (readonly [Limit, Limit])[];
  readonly reals: readonly string[];
  /** The variable of a generating function, which is real but only ever small. */
  readonly formal?: string;
}

const MOST_VARIABLES = 4;

export function lettersOf({ least, reals }: Domain): string[] {
  return [...Object.keys(least), ...reals];
}

/** The whole numbers from this one on. */
export function from(letter: string, least: number): Domain {
  return { least: { [letter]: least }, orders: [], reals: [] };
}

export function readDomain(text: string): Domain {
  const least: Record<string, number> = {};
  const orders: [Limit, Limit][] = [];
  const reals: string[] = [];
  let formal: string | undefined;
  // In "m, n >= 1" the first clause is a letter, which shares what is said of the next.
  let waiting: string[] = [];

  for (const clause of text.split(/,|;|\band\b/).map((part) => part.trim())) {
    if (/^[A-Za-z]$/.test(clause)) {
      waiting.push(clause);
      continue;
    }
    for (const each of [...waiting.map((letter) => letter + clause.slice(1)), clause]) {
      const [, letter, kind] = /^([A-Za-z])\s+(real|formal)$/.exec(each) ?? [];
      if (letter) reals.push(letter);
      else orders.push(...ordersIn(each));
      if (kind === "formal") formal = letter;
    }
    waiting = [];
  }
  if (waiting.length > 0) throw unreadable(waiting[0]);

  for (let pass = 0; pass < MOST_VARIABLES; pass++) {
    for (const [low, { letter, plus }] of orders) {
      const base = low.letter ? least[low.letter] : 0;
      if (!letter || base === undefined) continue;
      least[letter] = Math.max(least[letter] ?? -Infinity, base + low.plus - plus);
    }
  }
  const loose = orders.flat().find(({ letter }) => letter && !(letter in least))?.letter;
  if (loose) throw new InputError(`give ${loose} a least value, as in “${loose} >= 0”.`);
  const domain = { least, orders: orders.filter(([low]) => low.letter), reals };
  const letters = lettersOf(domain);
  if (letters.length > MOST_VARIABLES || new Set(letters).size < letters.length) {
    throw new InputError(`it may have at most ${MOST_VARIABLES} letters, each of one kind.`);
  }
  return formal ? { ...domain, formal } : domain;
}

function unreadable(clause: string): InputError {
  return new InputError(`${quote(clause)} is not like “n >= 0”, “0 <= k <= n” or “x real”.`);
}

function ordersIn(clause: string): [Limit, Limit][] {
  const pieces = clause.split(/(<=|>=|[<>≤≥])/).map((piece) => piece.replaceAll(" ", ""));
  const limit = (piece: string): Limit => {
    const [whole, letter, plus = "0"] = /^([A-Za-z](?!\d))?([-+]?\d{1,6})?$/.exec(piece) ?? [];
    if (!whole || pieces.length < 3) throw unreadable(clause);
    return { ...(letter && { letter }), plus: Number(plus) };
  };
  const orders: [Limit, Limit][] = [];
  for (let i = 1, left = limit(pieces[0]); i < pieces.length; i += 2) {
    const right = limit(pieces[i + 1]);
    const [low, high] = /[<≤]/.test(pieces[i]) ? [left, right] : [right, left];
    orders.push([{ ...low, plus: low.plus + Number(/^[<>]$/.test(pieces[i])) }, high]);
    left = right;
  }
  return orders;
}

export function isWithin({ least, orders }: Domain, wholes: Readonly<Record<string, bigint>>) {
  const value = ({ letter, plus }: Limit) => (letter ? wholes[letter] : 0n) + BigInt(plus);
  return (
    Object.entries(least).every(([letter, low]) => wholes[letter] >= low) &&
    orders.every(([low, high]) => value(low) <= value(high))
  );
}

/** Such as "$n \ge 0$ and real $x$". */
export function describeDomain({ least, orders, reals }: Domain): string {
  const side = ({ letter = "", plus }: Limit) =>
    letter && plus === 0 ? letter : `${letter}${letter && plus > 0 ? "+" : ""}${plus}`;
  return list([
    ...Object.entries(least).map(([letter, low]) => `$${letter} \\ge ${low}$`),
    ...orders.map(([low, high]) => `$${side(low)} \\le ${side(high)}$`),
    ...reals.map((letter) => `real $${letter}$`),
  ]);
}
