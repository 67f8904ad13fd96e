/** Text that holds several formulas or values, cut apart where no bracket is open. */

const OPENERS = "([{";
const CLOSERS = ")]}";

/** The pieces between the separators that stand outside all brackets and quotes. */
export function splitOutside(text: string, separator: RegExp): string[] {
  const sticky = new RegExp(separator, "y");
  const pieces: string[] = [];
  let [start, depth, isQuoted] = [0, 0, false];
  for (let i = 0; i < text.length; i++) {
    if (text[i] === '"') isQuoted = !isQuoted;
    if (isQuoted) continue;
    if (OPENERS.includes(text[i])) depth++;
    if (CLOSERS.includes(text[i])) depth--;
    sticky.lastIndex = i;
    if (depth > 0 || i < start || !sticky.test(text)) continue;
    pieces.push(text.slice(start, i));
    start = sticky.lastIndex;
  }
  return [...pieces, text.slice(start)].map((piece) => piece.trim());
}

/** The bracket that opens the text, if its partner closes it. */
export function enclosedBy(text: string): string | undefined {
  const kind = OPENERS.indexOf(text[0]);
  if (kind < 0 || text.at(-1) !== CLOSERS[kind]) return undefined;
  let depth = 0;
  for (const character of text.slice(0, -1).replace(/"[^"]*"/g, "")) {
    if (OPENERS.includes(character)) depth++;
    if (CLOSERS.includes(character) && --depth === 0) return undefined;
  }
  return text[0];
}
