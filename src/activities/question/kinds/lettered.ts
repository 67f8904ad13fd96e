/** Options that the seed shuffles, and that an answer names by their letters. */
import { InputError } from "../../../text/input-error.ts";
import { quote } from "../../../text/words.ts";
import type { Scene } from "../scene.ts";

export const MOST_OPTIONS = 12;

export const capital = (index: number) => String.fromCharCode(65 + index);

export const lettersText = (indices: readonly number[]) => indices.map(capital).join(", ");

/** In an order that says nothing of how the author listed them. */
export function sorted<T>(items: readonly T[], textOf: (item: T) => string): T[] {
  return items.toSorted((a, b) => Number(textOf(a) > textOf(b)) - Number(textOf(a) < textOf(b)));
}

/** Two that read the same could not be told apart. */
export function distinct(texts: readonly string[], scene: Scene): readonly string[] {
  const twice = texts.find((text, i) => texts.indexOf(text) < i);
  return twice === undefined ? texts : scene.fail(`${quote(twice)} comes twice.`);
}

/** Throws an `InputError` for anything but the letters of so many options. */
export function readLetters(typed: string, options: number): number[] {
  const pieces = typed
    .toUpperCase()
    .split(/[\s,;]+/)
    .filter(Boolean);
  return pieces.map((piece) => {
    const index = piece.charCodeAt(0) - 65;
    if (piece.length === 1 && index >= 0 && index < options) return index;
    throw new InputError(`${quote(piece)} is not a letter from A to ${capital(options - 1)}.`);
  });
}
