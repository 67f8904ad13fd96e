/**
 * Reads sequences of turns, as people type and paste them.
 *
 *     sequence = item*
 *     item     = (letter | "(" sequence ")" | "[" sequence ("," | ":") sequence "]") power
 *     power    = a number, a prime, or both in either order; or an exponent, as in R⁻¹ or (RU)^{15}
 *
 * [A, B] is the commutator A B A′ B′, and [A: B] is the conjugate A B A′.
 */

import { InputError } from "../../text/input-error.ts";
import { numeral, quote } from "../../text/words.ts";
import { inPlainCharacters } from "../formula/characters.ts";
import { range } from "../lists.ts";
import { readLines } from "./lines.ts";
import { TURN_LETTERS, type Turn, turnOf, undoing } from "./turns.ts";

const MOST_TURNS = 1000;
const MOST_SCRAMBLES = 100_000;
const MOST_NESTING = 20;

const PRIMES = /[’‘′´`ʼʹ]/g;
const TOKEN = /\d+|[^\s$]/gu;

function checkLength(length: number): void {
  if (length > MOST_TURNS) {
    throw new InputError(`A sequence has at most ${numeral(MOST_TURNS)} turns.`);
  }
}

class Parser {
  private at = 0;

  constructor(private readonly tokens: readonly string[]) {}

  /** Reads up to one of the closing tokens, or to the end if there are none. */
  sequence(closers: readonly string[], nesting: number): Turn[] {
    if (nesting > MOST_NESTING) throw new InputError(`Brackets nest at most ${MOST_NESTING} deep.`);
    const turns: Turn[] = [];
    while (this.at < this.tokens.length) {
      if (closers.includes(this.tokens[this.at])) return turns;
      if (!this.take(",")) turns.push(...this.item(nesting));
      checkLength(turns.length);
    }
    if (closers.length > 0) throw new InputError(`A bracket still needs its ${quote(closers[0])}.`);
    return turns;
  }

  private take(token: string): boolean {
    const isNext = this.tokens[this.at] === token;
    if (isNext) this.at++;
    return isNext;
  }

  private item(nesting: number): Turn[] {
    if (this.take("(")) return this.repeated(this.group(")", nesting));
    if (this.take("[")) return this.repeated(this.bracket(nesting));
    return this.turn();
  }

  private group(closer: string, nesting: number): Turn[] {
    const turns = this.sequence([closer], nesting + 1);
    this.take(closer);
    return turns;
  }

  private bracket(nesting: number): Turn[] {
    const first = this.sequence(["]", ",", ":"], nesting + 1);
    const joiner = this.tokens[this.at++];
    if (joiner === "]") return first;
    const second = this.sequence(["]", ","], nesting + 1);
    if (!this.take("]")) throw new InputError("Square brackets hold two sequences, as in [R, U].");
    const conjugate = [...first, ...second, ...undoing(first)];
    return joiner === ":" ? conjugate : [...conjugate, ...undoing(second)];
  }

  private turn(): Turn[] {
    const token = this.tokens[this.at++];
    const letter = TURN_LETTERS.find((known) => known.toLowerCase() === token.toLowerCase());
    if (!letter) {
      throw new InputError(
        `${quote(token)} is not a turn. Use U, D, L, R, F, B, x, y or z, then ' or 2 if you wish.`,
      );
    }
    if (this.tokens[this.at] === "^") {
      const quarters = ((this.power() % 4) + 4) % 4;
      return quarters === 0 ? [] : [turnOf(letter, quarters)];
    }
    const power = this.power();
    const quarters = Math.abs(power);
    if (quarters < 1 || quarters > 3) {
      throw new InputError(
        `${quote(token + quarters)} is not a turn. To repeat one, use brackets.`,
      );
    }
    return [turnOf(letter, power)];
  }

  private exponent(): number {
    const closer = this.take("{") ? "}" : this.take("(") ? ")" : undefined;
    const isNegative = ["-", "−", "–"].some((sign) => this.take(sign));
    const digits = this.tokens[this.at++] ?? "";
    if (!/^\d{1,9}$/.test(digits) || (closer && !this.take(closer))) {
      throw new InputError("A power is a whole number, as in R^2 or R^-1.");
    }
    return isNegative !== this.take("'") ? -Number(digits) : Number(digits);
  }

  private power(): number {
    if (this.take("^")) return this.exponent();
    const primedFirst = this.take("'");
    if (primedFirst && this.take("^")) return -this.exponent();
    const times = /^\d/.test(this.tokens[this.at] ?? "") ? Number(this.tokens[this.at++]) : 1;
    return primedFirst || this.take("'") ? -times : times;
  }

  private repeated(turns: Turn[]): Turn[] {
    const power = this.power();
    checkLength(Math.abs(power) * Math.max(1, turns.length));
    const once = power < 0 ? undoing(turns) : turns;
    return range(Math.abs(power)).flatMap(() => once);
  }
}

export function readTurns(text: string): Turn[] {
  // Normalising would split ´ in two, so the primes go first.
  const plain = inPlainCharacters(text.replace(PRIMES, "'"));
  return new Parser(plain.match(TOKEN) ?? []).sequence([], 0);
}

/** A scramble a line. Lines may be numbered, as timers export them, or quoted, as spreadsheets do. */
export function readScrambles(text: string): Turn[][] {
  let read = 0;
  const scrambles = readLines(text, (line) => {
    if (++read > MOST_SCRAMBLES) {
      throw new InputError(`A file holds at most ${numeral(MOST_SCRAMBLES)} scrambles.`);
    }
    return readTurns(line.replace(/^"(.*)"$/, "$1").replace(/^\d+[.)]/, ""));
  });
  if (scrambles.length === 0) throw new InputError("there is no scramble in it.");
  return scrambles;
}

/** With a true prime, for print. */
export function written(...turns: readonly Turn[]): string {
  return turns.join(" ").replaceAll("'", "′");
}
