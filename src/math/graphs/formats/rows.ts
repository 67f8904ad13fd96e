/** Cuts a table into cells, whether commas, semicolons, tabs, bars or spaces part them. */
import { dsvFormat } from "d3-dsv";
import { errorOnLine } from "../../../text/input-error.ts";
import { leastBy } from "../../lists.ts";
import {
  contentLines,
  isComment,
  isNumber,
  isSymbol,
  isWord,
  type Line,
  masked,
  WEIGHT,
  weightAmong,
} from "./lines.ts";

export interface Row {
  readonly line: number;
  /** Trimmed, and without the empty cells at the end. */
  readonly cells: readonly string[];
  /** What followed the cells: a weight, or NetworkX's dictionary, which may hold none. */
  readonly after?: { readonly weight?: string };
}

export interface Table {
  readonly rows: readonly Row[];
  /** Lines such as `#lab,Java`, which are comments unless a header shows them to be rows. */
  readonly hashed: readonly Row[];
  readonly delimiter?: string;
}

/** On a tie the earlier wins, since a comma may be a decimal point. */
const DELIMITERS = ["\t", ";", "|", ","];
const SAMPLE = 200;

const DICTIONARY = /[ ,;\t]\{(?:'[^{}]*)?\}\s*$/;
/** `a,b: 5`, `a b = 5` and `a b (5)`. */
export const MARKED_WEIGHT = new RegExp(
  String.raw`(?=[:=(])(?<=^[^:=(]+)(?:[:=] *(${WEIGHT})|\((${WEIGHT})\))\s*$`,
);

/** The mark that parts the cells of most lines, if any does. */
export function delimiterOf(lines: readonly Line[]): string | undefined {
  const sample = lines.slice(0, SAMPLE).map(({ text }) => masked(text));
  const linesWith = (mark: string) =>
    sample.filter((text) => text.replace(/[,;](?=\s*$)(?<= \S+)/, "").includes(mark)).length;
  const best = leastBy(DELIMITERS, (mark) => -linesWith(mark)) ?? ",";
  const spacedData = sample.filter((text) => {
    const words = text.trim().split(/ +/);
    return words.length > 1 && words.every((word) => isSymbol(word) || /^[\d.]+$/.test(word));
  });
  return linesWith(best) > spacedData.length ? best : undefined;
}

export function tableOf(source: readonly Line[]): Table {
  // Excel can be told the delimiter on a first line.
  const whole = joinQuoted(contentLines(source).filter(({ text }) => !/^"?sep=."?$/.test(text)));
  const marked = whole.length > 1 && whole.every(({ text }) => MARKED_WEIGHT.test(text));
  const lines = spreadOut(whole).map((line) => withoutEnding(line, marked));
  const delimiter = delimiterOf(lines);
  const cut = delimiter ? cutAt(delimiter) : cutAtSpaces;
  const asRows = (given: readonly (Line & Pick<Row, "after">)[]) =>
    given
      .map(({ line, text, after }) => ({ line, cells: withoutEmptyEnd(cut(text)), after }))
      .filter(({ cells }) => !cells.every((cell) => /^:?-{3,}:?$|^$/.test(cell)));

  const cells = withEndsParted(withoutMargin(asRows(lines)));
  const rows = delimiter ? cells : withoutWording(cells);
  const comments = asRows(source.filter((line) => isComment(line) && line.line > rows[0]?.line));
  const known = new Set(comments.length > 0 && delimiter ? rows.flatMap(({ cells }) => cells) : []);
  const hashed = comments.filter(
    ({ cells }) =>
      cells.length > 1 &&
      (/^[#%/]+[^\s#%/]/.test(cells[0]) || cells.some((cell) => known.has(cell))),
  );
  return { rows, hashed, delimiter };
}

function withoutEnding({ line, text }: Line, marked: boolean): Line & Pick<Row, "after"> {
  const ending = (marked ? MARKED_WEIGHT : DICTIONARY).exec(text);
  if (!ending) return { line, text };
  const attribute = (name: string) =>
    new RegExp(String.raw`'${name}': (?:[\w.]+\()?(${WEIGHT})`).exec(ending[0])?.[1];
  const weight =
    ending[1] ?? ending[2] ?? (ending[0].includes(":") ? weightAmong(attribute) : undefined);
  return { line, text: text.slice(0, ending.index), after: { weight } };
}

/** Edges typed on one line, as `1 2, 2 3` or `1,2 2,3` or `ab bc ca`, get a line each. */
function spreadOut(lines: readonly Line[]): readonly Line[] {
  if (lines.length !== 1) return lines;
  const [{ line, text }] = lines;
  for (const [between, edge, least] of [
    [/[\s,;]+/, /^\p{L}{2}$/u, 3],
    [/[,;]/, /^\w{1,3} \w{1,3}(?: [\d.]+)?$/, 2],
    [/;/, /^[^,]+,[^,]+(?:, *[\d.]+)?$/, 2],
    [/ +/, /^[^,]+,[^,]+(?:,[\d.]+)?$/, 2],
  ] as const) {
    const pieces = text.split(between).flatMap((piece) => piece.trim() || []);
    if (pieces.length >= least && pieces.every((piece) => edge.test(piece))) {
      return pieces.map((piece) => ({ line, text: piece }));
    }
  }
  return lines;
}

/** A textbook writes the edge from A to B as `AB`, perhaps with its weight. */
function withEndsParted(rows: Row[]): Row[] {
  const isJoined = ({ cells: [ends, ...rest] }: Row) =>
    /^\p{L}{2}$/u.test(ends) && rest.length === rows[0].cells.length - 1 && rest.every(isNumber);
  if (rows.length < 3 || rows[0].cells.length > 2 || !rows.every(isJoined)) return rows;
  return rows.map((row) => ({ ...row, cells: [...row.cells[0], ...row.cells.slice(1)] }));
}

/** `a to b`, `a ~ b` and `edge a b`, where every row has the same word in the same place. */
function withoutWording(rows: Row[]): Row[] {
  const column = [/^(?:e|edge)$/, /^(?:to|and|[~&>])$/].findIndex((word, i) =>
    rows.every(({ cells }) => cells.length > 2 && word.test(cells[i])),
  );
  const isStar =
    column === 0 && rows.some(({ cells }) => isNumber(cells[1]) !== isNumber(cells[2]));
  if (rows.length < 2 || column < 0 || isStar) return rows;
  return rows.map((row) => ({ ...row, cells: row.cells.toSpliced(column, 1) }));
}

/** A quoted cell may run over several lines. */
function joinQuoted(lines: readonly Line[]): Line[] {
  const joined: Line[] = [];
  let open: Line | undefined;
  for (const next of lines) {
    const whole = open ? { line: open.line, text: `${open.text} ${next.text}` } : next;
    const odd = next.text.split('"').length % 2 === 0;
    const stillOpen = open ? !odd : odd && /(?:^|[\s,;|])"/.test(next.text);
    open = stillOpen ? whole : undefined;
    if (!open) joined.push(whole);
  }
  if (open) throw errorOnLine(open.line, "a quotation mark is never closed.");
  return joined;
}

function cutAt(delimiter: string): (text: string) => string[] {
  const format = dsvFormat(delimiter);
  // People put spaces round a quoted cell, which CSV does not allow.
  const padded = /(?<! ) *("(?:[^"]|""){0,2000}") */g;
  return (text) => {
    if (!text.includes('"')) return text.split(delimiter);
    const tight = text.replace(padded, (whole, cell: string, at: number) =>
      at === 0 || text[at - 1] === delimiter ? cell : whole,
    );
    return format.parseRows(tight)[0] ?? [];
  };
}

function cutAtSpaces(text: string): string[] {
  const words = text.replace(/\s#.*|[,;]\s*$/, "").match(/"[^"]*"|\S+/g) ?? [];
  return words.map((word) => word.replace(/^"(.*)"$/, "$1"));
}

function withoutEmptyEnd(cells: readonly string[]): string[] {
  const trimmed = cells.map((cell) => cell.trim());
  return trimmed.slice(0, trimmed.findLastIndex((cell) => cell !== "") + 1);
}

/** A spreadsheet's table need not begin in its first column. */
function withoutMargin(rows: readonly Row[]): Row[] {
  const indent = ({ cells }: Row) => cells.findIndex((cell) => cell !== "");
  const margin = rows.reduce((least, row) => Math.min(least, indent(row)), Infinity);
  return rows.map((row) => ({ ...row, cells: row.cells.slice(margin) }));
}

export function asLine({ line, cells }: Row): Line {
  return { line, text: cells.join(" ") };
}

/** Whether a row has a word in it, as a title does. */
export function hasWords({ cells }: Row): boolean {
  return cells.some(isWord);
}
