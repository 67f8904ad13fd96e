/** Adjacency matrices, with or without names along the top and down the side. */
import { errorOnLine } from "../../../text/input-error.ts";
import { count, quote } from "../../../text/words.ts";
import { range } from "../../lists.ts";
import { NetworkBuilder, type Reading } from "./builder.ts";
import type { Format } from "./format.ts";
import { areDistinct, countUp, isNumber, titleNotice } from "./lines.ts";
import { asLine, hasWords, type Row } from "./rows.ts";
import type { Offer } from "./settle.ts";

const MOST_TITLE_ROWS = 5;
const NO_EDGE = /^(?:|[-–—.∞]|\\infty|(?:\w+\.)?inf|infinity|na|nan|none|null|false|no)$/i;
const TICK = /^(?:x|✓|true|yes)$/i;

interface Matrix {
  readonly names: readonly string[];
  /** In the order of the names, and without them. */
  readonly rows: readonly Row[];
}

/**
 * A matrix is `sure` unless its rows would do as well for edges. Where no `format` is given, this
 * throws for rows that are plainly a broken matrix.
 */
export function matrixOffer(
  table: readonly Row[],
  format?: Format,
  notices: readonly string[] = [],
): Offer & { sure: boolean } {
  const asked = format === "matrix";
  const found = !format || asked ? findMatrix(table) : undefined;
  const order = table.length;
  const isSquare = table.every(({ cells }) => cells.length === order && cells.every(isEntry));
  const mayBeEdges =
    isSquare &&
    order === 3 &&
    !isSymmetric(table) &&
    table.every(({ cells }) => cells[0] !== cells[1]);
  return {
    format: "matrix",
    fits:
      found !== undefined ||
      (isSquare && order > 3 && table.every(({ cells }) => cells.includes("0"))),
    sure: found !== undefined && (!mayBeEdges || table.every(({ cells }) => cells.every(isBit))),
    read() {
      const odd = !found && table.find(({ cells }) => cells.length !== order);
      if (odd) throw wrongWidth(odd, order);
      const titles = (found?.titles ?? []).map(asLine).map(titleNotice);
      return build(found?.matrix ?? numbered(table), [...notices, ...titles], asked);
    },
  };
}

function findMatrix(table: readonly Row[]): { matrix: Matrix; titles: Row[] } | undefined {
  for (let start = 0; start <= MOST_TITLE_ROWS && start < table.length; start++) {
    const rows = table.slice(start);
    const matrix = namedTwice(rows) ?? namedAbove(rows) ?? namedBeside(rows) ?? unnamed(rows);
    if (matrix) return { matrix, titles: table.slice(0, start) };
    const isSize = rows[0].cells.every((cell) => Number(cell) === rows.length - 1);
    if (!hasWords(rows[0]) && !isSize && !rows[0].cells.join("").endsWith("=")) break;
  }
  checkNotRagged(table);
  return undefined;
}

/** Zero for no edge, and NaN for what cannot be an entry. */
export function weightOf(cell = ""): number {
  if (NO_EDGE.test(cell)) return 0;
  if (TICK.test(cell)) return 1;
  return isNumber(cell) ? Number.parseFloat(cell.replace(",", ".").replace("−", "-")) : Number.NaN;
}

const isEntry = (cell: string) => !Number.isNaN(weightOf(cell));
const isBit = (cell: string) => /^[01](?:\.0*)?$/.test(cell);
const withoutName = ({ line, cells }: Row): Row => ({ line, cells: cells.slice(1) });

/** A square of numbers could be a short list of edges. A matrix shows itself in its entries. */
function isAdjacency(rows: readonly Row[]): boolean {
  const order = rows.length;
  if (order < 2 || !rows.every(({ cells }) => cells.length === order && cells.every(isEntry))) {
    return false;
  }
  const loopless = rows.every(({ cells }, v) => weightOf(cells[v]) === 0);
  const symmetric = isSymmetric(rows);
  if (order === 2) return loopless && symmetric;
  return loopless || (symmetric && order > 3) || rows.every(({ cells }) => cells.every(isBit));
}

function isSymmetric(rows: readonly Row[]): boolean {
  return rows.every(({ cells }, u) => cells.every((cell, v) => cell === rows[v].cells[u]));
}

function numbered(rows: readonly Row[]): Matrix {
  return { names: range(rows.length).map((v) => String(v + 1)), rows };
}

function unnamed(given: readonly Row[]): Matrix | undefined {
  const packed =
    given.length > 2 && given.every(({ cells }) => cells.length === 1 && /^[01]+$/.test(cells[0]));
  const rows = packed ? given.map(({ line, cells }) => ({ line, cells: [...cells[0]] })) : given;
  return isAdjacency(rows) ? numbered(rows) : undefined;
}

function namedAbove([{ cells: names }, ...rows]: readonly Row[]): Matrix | undefined {
  const fits = names.length === rows.length && areDistinct(names);
  return fits && isAdjacency(rows) ? { names, rows } : undefined;
}

function namedBeside(given: readonly Row[]): Matrix | undefined {
  if (given.length < 3 || given[0].cells.length !== given.length + 1) return undefined;
  const names = given.map(({ cells }) => cells[0]);
  const rows = given.map(withoutName);
  return areDistinct(names) && isAdjacency(rows) ? { names, rows } : undefined;
}

/** The top left corner may hold anything, or be missing. The rows may come in any order. */
function namedTwice([top, ...body]: readonly Row[]): Matrix | undefined {
  const byName = new Map(body.map((row) => [row.cells[0], row]));
  const cornerless = top.cells.length === body.length && byName.has(top.cells[0]);
  const names = cornerless ? top.cells : top.cells.slice(1);
  const matched = names.filter((name) => byName.has(name));
  if (matched.length < 2 || 2 * matched.length <= Math.max(names.length, body.length)) {
    return undefined;
  }

  const rows = matched.flatMap((name) => byName.get(name) ?? []).map(withoutName);
  const blankCorner = top.cells[0] === "";
  if (
    !blankCorner &&
    names.every((name) => isBit(name) || NO_EDGE.test(name) || /^true$/i.test(name))
  )
    return undefined;
  // A first row of weights is matched by the first column too.
  if (!blankCorner && !countUp(names) && isAdjacency([top, ...body])) return undefined;
  if (!blankCorner && names.every(isNumber)) {
    return names.length === body.length && areDistinct(names) && isAdjacency(rows)
      ? { names, rows }
      : undefined;
  }
  const entries = rows.flatMap(({ cells }) => cells);
  const numeric = 2 * entries.filter(isEntry).length > entries.length;
  if (!numeric && (!blankCorner || entries.length > 0)) return undefined;

  const stray = body.find(
    (row) => !names.includes(row.cells[0]) || byName.get(row.cells[0]) !== row,
  );
  if (stray) {
    throw errorOnLine(stray.line, `the row ${quote(stray.cells[0])} has no column of its own.`);
  }
  const missing = names.find((name, i) => !byName.has(name) || names.indexOf(name) < i);
  if (missing !== undefined) {
    throw errorOnLine(top.line, `the column ${quote(missing)} has no row of its own.`);
  }
  checkWidths(rows);
  return { names, rows };
}

/** Rows may stop early only where blanks, and not zeros, stand for no edge. */
function checkWidths(rows: readonly Row[]): void {
  const order = rows.length;
  const usesZeros = rows.some(({ cells }, u) => cells.some((cell, v) => u !== v && cell === "0"));
  const triangular = rows.every(({ cells }, v) => cells.length === v || cells.length === v + 1);
  const isShort = ({ cells }: Row, v: number) => cells.length < (v === order - 1 ? v : order);
  const odd = rows.find(
    (row, v) => row.cells.length > order || (usesZeros && !triangular && isShort(row, v)),
  );
  if (odd) throw wrongWidth(odd, order);
}

/** Rows of noughts and ones that are too long to be edges were meant as a matrix. */
function checkNotRagged(table: readonly Row[]): void {
  const rows = table.filter((row) => !hasWords(row));
  const wide = rows.filter(({ cells }) => cells.length > 2);
  if (rows.length < 2 || 2 * wide.length < rows.length) return;
  if (!rows.every(({ cells }) => cells.every(isBit))) return;
  const odd = table.find((row, i) => row.cells.length !== rows.length && (i > 0 || !hasWords(row)));
  if (odd) throw wrongWidth(odd, rows.length);
}

function wrongWidth({ line, cells }: Row, order: number): Error {
  const entries = count(cells.length, "entry", "entries");
  return errorOnLine(
    line,
    `this row has ${entries}, but a matrix of ${order} rows needs ${order}.`,
  );
}

/** Where half the entries are left blank, each edge is given once, and is no arrow. */
function build({ names, rows }: Matrix, notices: readonly string[], signed: boolean): Reading {
  const last = names[names.length - 1];
  if (/^(?:grand )?(?:total|sum|degree)s?$/i.test(last) && !signed) {
    throw errorOnLine(
      rows[rows.length - 1].line,
      `${quote(last)} is no vertex. Remove its row and its column.`,
    );
  }
  const isFull = rows.every(({ cells }) => cells.filter(Boolean).length >= rows.length - 1);
  const builder = new NetworkBuilder(isFull ? "matrix" : "lists");
  for (const notice of notices) builder.note(notice);
  const vertices = names.map((name) => builder.vertex(name));
  const weighted = rows.some(({ cells }) => cells.some((cell) => ![0, 1].includes(weightOf(cell))));
  for (const [u, { line, cells }] of rows.entries()) {
    for (const [v, cell] of cells.entries()) {
      const weight = weightOf(cell);
      if (Number.isNaN(weight)) throw errorOnLine(line, `${quote(cell)} is not a number.`);
      if (weight === 0 || (u === v && TICK.test(cell))) continue;
      if (weight < 0 && !signed) {
        const advice = "Write 0 for none, or set the option “format” to “matrix” for a weight.";
        throw errorOnLine(line, `${quote(cell)} may mean an edge or none. ${advice}`);
      }
      builder.link(vertices[u], vertices[v], { weight: weighted ? cell : undefined });
    }
  }
  return builder.finish("matrix");
}
