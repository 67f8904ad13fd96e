/** A line for each vertex, with its neighbours: `a: b, c`, `a -> b c` or `a: [(b, 5), (c, 2)]`. */
import { errorOnLine } from "../../../text/input-error.ts";
import { quote } from "../../../text/words.ts";
import { neighboursIn } from "./bracket-items.ts";
import {
  areDistinct,
  isEdge,
  isNumber,
  isSymbol,
  type Line,
  masked,
  titleNotice,
  WEIGHT,
} from "./lines.ts";
import type { Neighbour, Neighbourhood } from "./neighbours.ts";
import { readValues } from "./values.ts";

export const POINTER = /:|(?<![<-])-+>|→|=>/;
const NOBODY = /^(?:-|–|∅|none|null)?$/i;
/** `b:5`, `b=5` or `b (5)`. */
const WEIGHED = new RegExp(String.raw`^(.*?\S) ?(?:[:=] ?(${WEIGHT})|\((${WEIGHT})\))$`);

const SPACED_NAME = /(?:"[^"]*"|\s(?=\(|(?<=[:=]\s))|\S)+/g;
const PARTED_NAME = /(?:"[^"]*"|[^,;\t])+/g;

interface Entry {
  readonly line: number;
  readonly vertex: string;
  readonly tail: string;
}

/** What the lines show between them of how names are written and parted. */
interface Style {
  readonly heads: ReadonlySet<string>;
  readonly punctuated: boolean;
  readonly spaced: boolean;
  /** Neighbours come in brackets with their weights. */
  readonly paired: boolean;
}

/** Whether most lines are one name, and then one colon or arrow but for those of weights. */
export function isAdjacencyList(lines: readonly Line[]): boolean {
  const entries = entriesOf(lines).map(({ text }) =>
    masked(text)
      .replace(/:(?<=[:>→][^:]*:)\s*(?=[-\d{])/g, "=")
      .split(POINTER),
  );
  const listing = entries.filter((parts) => parts.length === 2 && !/[,;\t({[]\s*\S/.test(parts[0]));
  return 2 * listing.length > entries.length;
}

/** The lists, and a notice for each heading above them. */
export function neighbourhoodsIn(
  lines: readonly Line[],
  pointer: RegExp,
): { lists: Neighbourhood[]; notices: string[] } {
  const all = entriesOf(lines);
  const start = Math.max(
    0,
    all.findIndex((entry) => pointer.test(masked(entry.text))),
  );
  const pattern = new RegExp(`^((?:"[^"]*")?.*?)(?:${pointer.source})(.*)$`, "u");
  const entries = withoutAnd(
    withoutPrefix(all.slice(start).map((entry) => splitEntry(entry, pattern))),
  );
  const heads = new Set(entries.map(({ vertex }) => vertex));
  const style: Style = {
    heads,
    punctuated: entries.some(({ tail }) => /[,;\t]/.test(masked(tail))),
    spaced: [...heads].some((head) => head.includes(" ")),
    paired: entries.some(({ tail }) => /\),? *\(/.test(tail)),
  };
  const lists = entries.map((entry) => ({
    vertex: entry.vertex,
    neighbours: neighboursOn(entry, style),
  }));
  const captions = isCaption(lists) ? 1 : 0;
  const odd = entries
    .slice(captions)
    .find(({ vertex }) => /^(?:vertices|nodes|edges)$/i.test(vertex));
  if (odd) throw errorOnLine(odd.line, "write the edges with dashes, as in Edges: a-b, b-c.");
  return {
    lists:
      withSpacedWeights(entries.slice(captions), style) ??
      checked(lists.slice(captions), entries.slice(captions), style),
    notices: all.slice(0, start + captions).map(titleNotice),
  };
}

function neighboursOn(
  { line, tail }: Entry,
  { heads, punctuated, spaced, paired }: Style,
): Neighbour[] {
  if (NOBODY.test(tail)) return [];
  // Bare in brackets, New York would be two names.
  const inner = tail.slice(1, -1).trim();
  if (/^[([{].*[)\]}]$/.test(tail) && heads.has(inner)) return [{ name: inner }];
  if (/^[([{]/.test(tail)) {
    const items = readValues([{ line, text: tail }]);
    const [name, weight] = items[0].items.map(({ text = "" }) => isNumber(text));
    const isWeighed =
      tail.startsWith("(") && items[0].items.length === 2 && (paired || (weight && !name));
    return neighboursIn(items.length === 1 && !isWeighed ? items[0] : { line, items }, false);
  }
  const words = tail.split(/\s+/);
  const bySpace = words.every((word) => heads.has(word) || isSymbol(word)) && !heads.has(tail);
  if (!bySpace && !punctuated && spaced && words.length > 1 && !heads.has(unquoted(tail))) {
    throw errorOnLine(line, `${quote(tail)} may be one name or several. Part names by commas.`);
  }
  const names = tail.match(bySpace || !(punctuated || spaced) ? SPACED_NAME : PARTED_NAME) ?? [];
  return names.flatMap((written) => {
    const text = written.trim();
    const [, name = text, marked, enclosed] = WEIGHED.exec(text) ?? [];
    const plain = masked(name);
    if (/[()[\]{}:|]|^[-–—]\d*$/.test(plain) || (isEdge(plain) && !heads.has(name))) {
      throw errorOnLine(line, `${quote(text)} is not a plain name. Put it in quotation marks.`);
    }
    return text ? { name: unquoted(name), weight: marked ?? enclosed } : [];
  });
}

/** Something such as `3 4` between commas is no name, where no other name has a space. */
function checked(
  lists: Neighbourhood[],
  entries: readonly Entry[],
  { spaced }: Style,
): Neighbourhood[] {
  for (const [i, { neighbours }] of lists.entries()) {
    const odd = neighbours.find(({ name }) => /^\d+ \w+$/.test(name) && !spaced);
    if (odd) throw errorOnLine(entries[i].line, `${quote(odd.name)} may be one name or several.`);
  }
  return lists;
}

/** In `a: b 5, c 2` and `a: b 5 c 2`, the numbers are weights. Among `Room 1, Room 2` they are not. */
function withSpacedWeights(
  entries: readonly Entry[],
  { punctuated }: Style,
): Neighbourhood[] | undefined {
  const lists: Neighbourhood[] = [];
  for (const { vertex, tail } of entries) {
    const parts = (punctuated ? tail.split(/[,;\t]/) : tail.match(/\S+(?:\s+\S+)?/g)) ?? [];
    const neighbours = parts.filter(Boolean).map((part) => {
      const [, name = "", weight = ""] = /^([^"()[\]{}:=]*?) +(\S+)$/.exec(part.trim()) ?? [];
      return { name, weight };
    });
    const isWeighed = ({ name, weight }: Required<Neighbour>) =>
      isNumber(weight) && (punctuated || !(isNumber(name) || isNumber(vertex)));
    const names = neighbours.map(({ name }) => name);
    if (/ \d+$/.test(vertex) || !areDistinct(names) || !neighbours.every(isWeighed))
      return undefined;
    lists.push({ vertex, neighbours });
  }
  return lists;
}

/** A first line such as "Adjacency list:" or "Vertex: neighbours". */
function isCaption([{ vertex }, ...rest]: readonly Neighbourhood[]): boolean {
  const mentioned = rest.flatMap((list) => [
    list.vertex,
    ...list.neighbours.map(({ name }) => name),
  ]);
  if (rest.length === 0 || mentioned.includes(vertex)) return false;
  const standsOut = !isSymbol(vertex) && mentioned.every(isSymbol);
  return (
    standsOut ||
    /\b(?:adjacency|graph|vertex|vertices|node|title|student)\b(?! \w\b| \d)/i.test(vertex)
  );
}

/** Several entries may share a line, with semicolons between them. */
function entriesOf(lines: readonly Line[]): Line[] {
  return lines.flatMap((line) => {
    const parts = line.text.split(";").filter((part) => part.trim() !== "");
    const several = parts.every((part) => part.includes(":")) && !line.text.includes('"');
    return several ? parts.map((part) => ({ ...line, text: part })) : [line];
  });
}

/** A linked list, `a -> b -> c`, has a pointer between its neighbours too. */
function splitEntry({ line, text }: Line, pattern: RegExp): Entry {
  const [, head = "", tail = ""] = pattern.exec(text.trim()) ?? [];
  const isWeighedEdge =
    (isEdge(masked(head)) && /^\s*[\d.]+(?:\s|$)/.test(tail)) || /\s-+\d+-+>/.test(text);
  if (head.trim() === "" || isWeighedEdge) {
    throw errorOnLine(line, "write one vertex and then its neighbours, as in a: b, c.");
  }
  const names = /["([{]/.test(tail) ? [tail] : tail.split(/-+>|→/);
  return {
    line,
    vertex: unquoted(head),
    tail: names
      .filter((name) => !NOBODY.test(name.trim()))
      .join(",")
      .trim(),
  };
}

/** People write "B, C and D". The word parts two names where both of them head a line. */
function withoutAnd(entries: Entry[]): Entry[] {
  const heads = new Set(entries.map(({ vertex }) => vertex));
  const isKnown = (name: string) => heads.has(name) || isSymbol(name);
  const parted = (item: string) => {
    const names = item
      .trim()
      .split(/(?:^| )(?:and|&) /)
      .filter(Boolean);
    return !heads.has(item.trim()) && /\band |& /.test(item) && names.every(isKnown) ? names : item;
  };
  return entries.map((entry) => ({ ...entry, tail: entry.tail.split(",").flatMap(parted).join() }));
}

/** Programs print "Vertex 0: 1 2". */
function withoutPrefix(entries: Entry[]): Entry[] {
  const prefix = /^(?:(?:adjacency list|neighbou?rs) of )?(?:vertex|node) |^neighbou?rs of /i;
  if (entries.some(({ tail }) => /\b(?:vertex|node) /i.test(tail))) return entries;
  return entries.map((entry) => ({ ...entry, vertex: entry.vertex.replace(prefix, "") }));
}

function unquoted(name: string): string {
  return name.trim().replace(/^(["'])(.*)\1$/, "$2");
}
