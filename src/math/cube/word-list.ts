/** Reads lists of four-letter words, in any alphabet. */
import { InputError } from "../../text/input-error.ts";
import { count, numeral, quote } from "../../text/words.ts";
import { readLines } from "./lines.ts";

const MOST_WORDS = 50_000;

/** A letter keeps its accents, so É is one letter and is not E. */
const LETTER = /\p{L}\p{M}{0,3}/gu;

/** Spaces, and what spreadsheets and JSON put between the items of a list. */
const SEPARATORS = /[\s\u200b,;"“”[\]]+/;

export function lettersOf(word: string): string[] {
  return word.match(LETTER) ?? [];
}

/** ß has no capital of one letter, so it stays as it is. */
function capital(letter: string): string {
  const upper = letter.toUpperCase().normalize("NFC");
  return lettersOf(upper).length === 1 ? upper : letter;
}

function readWord(entry: string): string {
  const word = entry.normalize("NFC");
  const letters = lettersOf(word);
  if (letters.join("") !== word) {
    throw new InputError(`${quote(entry)} is not made of letters only.`);
  }
  if (letters.length !== 4) {
    throw new InputError(
      `${quote(entry)} has ${count(letters.length, "letter")}, and a face holds 4.`,
    );
  }
  return letters.map(capital).join("");
}

/** The words in capitals, in order, with any repeats. */
export function readWords(text: string): string[] {
  return text.split(SEPARATORS).filter(Boolean).map(readWord);
}

/** A file of words, each given once. A `#` begins a comment. */
export function readWordList(text: string): string[] {
  const words = new Set(readLines(text, readWords).flat());
  if (words.size > MOST_WORDS) {
    throw new InputError(`it has more than the limit of ${numeral(MOST_WORDS)} words.`);
  }
  return [...words];
}
