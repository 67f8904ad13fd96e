/** The formats that have no signature, which are told apart by their punctuation. */
import { isAdjacencyList } from "./adjacency-list.ts";
import { readBrackets } from "./brackets.ts";
import type { Reading } from "./builder.ts";
import { areWeighted, CAPTION, readDashes } from "./dashes.ts";
import type { Format } from "./format.ts";
import { isGraph6, readGraph6 } from "./graph6.ts";
import { contentLines, DASH, isEdge, type Line, linesOf, masked, STRONG_DASH } from "./lines.ts";
import { readNumbered } from "./numbered-lines.ts";
import { readPointed } from "./pointed.ts";
import { delimiterOf, MARKED_WEIGHT } from "./rows.ts";
import { readSections } from "./sections.ts";
import type { ReadLines } from "./settle.ts";
import { readTable } from "./table.ts";

/** Enough lines, and enough of each, to tell how a file is punctuated. */
const SAMPLE = 2000;

/** A line that begins with a bracket, gives a name to one, or hands one to a function. */
const BRACKETED = [
  /^\$*\\?[[({]/,
  /^(?:\$?[\w\\{}[\] ]{1,30}(?:\([^()]*\))? ?:?=|(?:edges|vertices|nodes):)\s*(?:\\?[[({]|[\w.]+[[(])/i,
  /^(?:[\w.]+[[(]\s*[[({<]|\w+\.add_?\w+\(|\w\([^()]*\) ?=|(?:Und|D)irectedEdge\[|Out\[\d+\])/,
  /\\(?:begin|left|bordermatrix)\b/,
];
/** The two ends that begin `a b: 5` or `AB = 5`. */
const TWO_ENDS = /^(?:\p{L}\S*[ ,]+\p{L}|\p{Lu}{2}\b|\d+(?:[ ,]+| to )\d)/u;
const TABULAR: readonly (Format | undefined)[] = [
  "edges",
  "counted",
  "multiline",
  "metis",
  "matrix",
  "groups",
];

/** A file is cut into its graphs, then loses its bullets or line numbers, and then is read. */
export function readPlainText(text: string, fileName: string, format?: Format): Reading[] {
  if (/\.adjlist$/i.test(fileName) && !/^\(/m.test(text))
    return readTable(linesOf(text), format, fileName);
  if (!format && isGraph6(text)) return readGraph6(text);
  const read: ReadLines = (lines, asked) => readByPunctuation(lines, fileName, asked);
  return readSections(linesOf(text), format, (lines, asked) => readNumbered(lines, asked, read));
}

function readByPunctuation(source: readonly Line[], fileName: string, format?: Format): Reading[] {
  const lines = contentLines(source);
  const sample = lines.slice(0, SAMPLE);
  const plain = sample.map((line) => masked(line.text.slice(0, SAMPLE)).trim());
  const delimiter = delimiterOf(sample);
  const table = (rows = source) => readTable(rows, format, fileName);

  if (lines.length === 0) return table();
  if (format === "dashes" || plain.some((line) => /\S@-?[\d.]+,-?\d/.test(line)))
    return readDashes(lines, format);
  if (
    format === "brackets" ||
    plain.some((line) => BRACKETED.some((opening) => opening.test(line)))
  ) {
    return readBrackets(source, format);
  }
  if (plain.some((line) => CAPTION.test(line) && DASH.test(line))) return readDashes(lines, format);
  if (!format && plain.some(mixesDashesAndArrows)) return readDashes(lines);
  if (isNamedMatrix(plain))
    return table(
      lines.map(({ line, text }) => ({ line, text: text.replace(/:\s*/, `${delimiter ?? ""} `) })),
    );

  // Whatever the file is called, a first cell such as a-b on every row is an edge.
  const joined =
    plain.length > 1 &&
    plain
      .slice(plain.length > 2 ? 1 : 0)
      .every((line) => isEdge(line.split(/[,;\t]/)[0]) && !/^- |\s-\s.*\s-\s/.test(line));
  const hyphenated =
    delimiter && plain.slice(1).every((line) => DASH.test(line.split(delimiter)[1] ?? ""));
  const weighed =
    areWeighted(sample) ||
    (/\b(?:weight|cost)\b/i.test(plain[0]) &&
      plain.slice(1).every((line) => /^[^,;\t]*\S-\S[^,;\t]*[,;\t][\w ]*\d$/.test(line)) &&
      plain.length > 2);
  const listsEdges = (joined && !hyphenated) || weighed;
  const isSheet = /\.[ct]sv$/i.test(fileName) && delimiter && !plain.every(isAllDashed);
  if (TABULAR.includes(format) || (isSheet && !listsEdges)) return table();
  if (listsEdges || isDashed(sample, delimiter)) return readPointed(lines, format);
  const marked =
    plain.length > 1 && plain.every((line) => MARKED_WEIGHT.test(line) && TWO_ENDS.test(line));
  return isAdjacencyList(sample) && !marked ? readPointed(lines, format) : table();
}

/** As `a-b b->c` does. Its one arrow does not make it a list of neighbours. */
function mixesDashesAndArrows(line: string): boolean {
  const words = line.split(/[\s,;]+/);
  return (
    words.some((word) => /\w(?:->|→)\w/.test(word)) &&
    words.some((word) => isEdge(word) && !STRONG_DASH.test(word))
  );
}

/** `a: 0 1 1` on each line, with zeros down the diagonal. */
function isNamedMatrix(lines: readonly string[]): boolean {
  const isRow = (line: string, v: number) => {
    const entries =
      line
        .split(":")[1]
        ?.trim()
        .split(/[\s,]+/) ?? [];
    return entries.length === lines.length && entries[v] === "0";
  };
  return lines.length > 2 && lines.every(isRow);
}

function isAllDashed(line: string): boolean {
  return line.split(/[,;\t]/).every((cell) => cell.trim() === "" || STRONG_DASH.test(cell));
}

/** Minus signs, and a matrix's dashes for "no edge", join nothing. */
function withoutSigns(line: string): string {
  const isNumeric = /^[-\d.,;|\s]+$/.test(line);
  const isRowOfCells =
    isNumeric && line.split(/[,;]/).every((part) => !/^ *\d+( *-+ *\d+)+ *$/.test(part));
  const signless = line.replace(/(?<=[\s,;])-(?=[\d.])/g, "");
  return isRowOfCells ? signless.replace(/(?<!\d)-|-(?!\d)/g, "") : signless;
}

/** Whether dashes join the vertices, as against being hyphens in the names of a table. */
function isDashed(lines: readonly Line[], delimiter: string | undefined): boolean {
  if (lines.length === 1) return DASH.test(masked(lines[0].text));
  const plain = lines.map(({ text }) => withoutSigns(masked(text)).trim());
  const dashed = plain.filter((line) => DASH.test(line) && /[\p{L}\p{N}]/u.test(line));
  const isMatrix = lines.some(({ text }) => /^- [-\d ]+$/.test(text.trim()));
  if (isMatrix) return false;
  const mostly = 2 * dashed.length >= plain.length;
  if (dashed.length === 0) return false;
  if (areWeighted(lines) || dashed.every(isAllDashed)) return mostly || !delimiter;
  if (!delimiter) return mostly || dashed.every((line) => !/\s/.test(line));

  const rows = plain.map((line) => line.split(delimiter).filter((cell) => cell.trim() !== ""));
  const even = rows.every((cells) => cells.length === rows[0].length);
  return even ? rows.flat().every((cell) => DASH.test(cell)) : mostly;
}
