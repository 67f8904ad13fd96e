import { closest, distance } from "fastest-levenshtein";

/** 12345 as "12,345". */
export function numeral(value: number | bigint): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1 edge", "2 edges". */
export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${numeral(amount)} ${amount === 1 ? singular : plural}`;
}

/** "a, b and c". */
export function list(items: readonly string[], conjunction = "and"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** Someone's text in quotation marks, cut short enough to sit in a message. */
export function quote(text: string): string {
  return `“${text.length > 40 ? `${text.slice(0, 39)}…` : text}”`;
}

/** The known word of which this one is probably a slip. */
export function nearest(word: string, known: readonly string[]): string | undefined {
  if (known.length === 0 || word.length > 60) return undefined;
  const typed = word.toLowerCase();
  const best = closest(typed, known);
  return distance(typed, best) <= Math.min(3, Math.ceil(best.length / 3)) ? best : undefined;
}

/** A sentence that points from an unknown word to the known ones. */
export function suggest(word: string, known: readonly string[]): string {
  const best = nearest(word, known);
  return best ? `Did you mean ${quote(best)}?` : `Choose from ${list(known, "or")}.`;
}
