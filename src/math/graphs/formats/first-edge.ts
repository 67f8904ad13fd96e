/** A heading in words that we do not know looks just like an edge that meets no other. */
import { quote } from "../../../text/words.ts";
import { isWord } from "./lines.ts";

/** Where this share of the other lines do meet, a first edge on its own is too odd to trust. */
const MOSTLY = 0.8;
const HEADING_LETTERS = /^(?:u,v|x,y|i,j|s,t)$/i;

/** The vertices that one line of a file names. */
export interface NamesOnLine {
  readonly line: number;
  readonly names: readonly string[];
}

/** A `doubt` if the first line is as likely a header, and a notice if it could be one. */
export function weighFirstEdge([first, ...rest]: readonly NamesOnLine[]): {
  doubt?: string;
  notice?: string;
} {
  if (first?.names.length !== 2 || rest.length === 0) return {};
  const inWords = first.names.some(isWord);
  if (!inWords && !HEADING_LETTERS.test(first.names.join())) return {};

  const uses = new Map<string, number>();
  for (const { names } of rest) for (const name of names) uses.set(name, (uses.get(name) ?? 0) + 1);
  if (first.names.some((name) => uses.has(name))) return {};

  const edges = rest.filter(({ names }) => names.length > 1);
  const meeting = edges.filter(
    ({ names }) => names.length > 2 || names.some((name) => uses.get(name) !== 1),
  );
  const ends = quote(first.names.join(", "));
  return inWords && meeting.length > 0 && meeting.length >= MOSTLY * edges.length
    ? { doubt: `line ${first.line}: ${ends} may be an edge or a header.` }
    : { notice: `Took line ${first.line}, ${ends}, for an edge and not a header.` };
}
