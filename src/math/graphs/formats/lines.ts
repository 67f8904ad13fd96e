/** What the readers of typed text and tables share. */
import { quote } from "../../../text/words.ts";

export interface Line {
  /** Counts from 1, in the file as given. */
  readonly line: number;
  readonly text: string;
}

/** Any dash or arrow. */
export const DASH = /<?[-–—−]{1,3}>?|[→←↔]/u;
/** A dash that cannot be a hyphen within a name. */
export const STRONG_DASH = /\s-\s|--|->|<-|[–—→←↔]/u;
/** A number as a weight is typed, as the source of a pattern. */
export const WEIGHT = String.raw`[-+−]?(?:\d+/\d+|(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?)`;

/** Text that was pasted from Markdown brings its fences too. */
const COMMENT = /^\s*(?:#|%|\/\/|```)/;

export function linesOf(text: string): Line[] {
  return text.split("\n").map((content, index) => ({ line: index + 1, text: content }));
}

export function isComment({ text }: Line): boolean {
  return COMMENT.test(text);
}

/** The lines that say something. */
export function contentLines(lines: readonly Line[]): Line[] {
  return lines.filter((line) => line.text.trim() !== "" && !isComment(line));
}

/** The text with each quoted name reduced to a letter, so that only its punctuation is left. */
export function masked(text: string): string {
  return text.replace(/(?:"[^"\n]*")+/g, "q");
}

export function isNumber(text: string): boolean {
  return /^[-+−]?(?:\d+\/\d+|(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[-+]?\d+)?)$/i.test(text);
}

/** What the weight of an edge may be called, the likeliest first. */
export const WEIGHT_NAMES = ["weight", "capacity", "cost", "distance", "length", "value", "label"];

/** The weight among an edge's attributes. */
export function weightAmong(attribute: (name: string) => string | undefined): string | undefined {
  return WEIGHT_NAMES.map((name) => attribute(name)?.trim() ?? "").find(isNumber);
}

export function isWhole(text: string): boolean {
  return /^\d+$/.test(text);
}

/** A name such as a, v12, x′ or 7, which no title or heading would use as a word. */
export function isSymbol(text: string): boolean {
  return /^(?:\p{L}\p{M}*_?\d*|\d+)['’′]*$/u.test(text);
}

export function isWord(text: string): boolean {
  return text !== "" && !isSymbol(text) && !isNumber(text);
}

/** Whether a would-be name is surely an edge, as `a-b` is and `Baden-Baden` is not. */
export function isEdge(text: string): boolean {
  const joinsSymbols = (word: string) => word.includes("-") && word.split("-").every(isSymbol);
  return STRONG_DASH.test(text) || text.split(/[\s,;:=(]+/).some(joinsSymbols);
}

/** Which way a dash points, in any of the notations. */
export function directionOf(dash: string): { arrow: boolean; backwards: boolean } {
  return {
    arrow: /^[-–—−]+>|[→\uF3D5]|Directed|^Rule/.test(dash),
    backwards: /^<[^>]+$|←/.test(dash),
  };
}

export function areDistinct(names: readonly string[]): boolean {
  return new Set(names).size === names.length;
}

/** 0, 1, 2, … or 1, 2, 3, … or e1, e2, e3, … */
export function countUp(cells: readonly string[]): boolean {
  const [, name, first] = /^(e|edge ?|)([01])$/i.exec(cells[0] ?? "") ?? [];
  return cells.length > 1 && cells.every((cell, i) => cell === `${name}${Number(first) + i}`);
}

export function titleNotice({ line, text }: Line): string {
  return `Took line ${line}, ${quote(text.trim())}, for a heading.`;
}
