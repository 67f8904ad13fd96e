/** A row for each edge, perhaps under a header or the counts, or beside a column of row numbers. */
import { errorOnLine, InputError } from "../../../text/input-error.ts";
import { list, quote } from "../../../text/words.ts";
import { checkLimit, NetworkBuilder, type Reading } from "./builder.ts";
import type { Format } from "./format.ts";
import { type Layout, wordsIn } from "./headings.ts";
import { areDistinct, countUp, isNumber, isSymbol, isWhole, WEIGHT_NAMES } from "./lines.ts";
import type { Row } from "./rows.ts";

export function readEdgeRows(
  layout: Layout,
  format: Format,
  builder = new NetworkBuilder(),
): Reading {
  const { body, columns, header, notices } = layout;
  for (const notice of notices) builder.note(notice);
  const weights = weightColumn(layout);
  // Gephi says of each edge whether it is an arrow.
  const types = body[0]?.cells.findIndex((cell, i) => i > 1 && /^(?:un)?directed$/i.test(cell));
  const unread = new Set<number>();
  for (const { line, cells, after } of body) {
    if (header && !cells.slice(header.cells.length).every(isNumber)) {
      throw errorOnLine(
        line,
        "this row has more cells than the header. Put quotation marks round a name that has a comma or a space.",
      );
    }
    const [from, to] = columns.map((column) => cells[column]).filter(Boolean);
    if (from === undefined) throw errorOnLine(line, "this row names neither end of an edge.");
    if (to === undefined && after) throw errorOnLine(line, "this edge has only one end.");
    builder.vertex(from);
    const weight = after?.weight ?? cells[weights];
    if (to === undefined) builder.note("A row with one name was taken for a vertex.");
    else builder.join(from, to, { arrow: /^directed$/i.test(cells[types]), weight });
    for (const [i, cell] of cells.entries()) {
      const isRead = columns.includes(i) || i === types || (i === weights && isNumber(cell));
      if (cell !== "" && !isRead) unread.add(i);
    }
  }
  const skipped = [...unread]
    .slice(0, 5)
    .map((i) => (header?.cells[i] ? quote(header.cells[i]) : `${i + 1}`));
  if (unread.size > 5) skipped.push("others");
  if (unread.size > 0)
    builder.note(`Passed over column${unread.size > 1 ? "s" : ""} ${list(skipped)}.`);
  return builder.finish(format);
}

/** The column that is headed as weights, or else the one that follows the ends and ends the row. */
function weightColumn({ header, columns }: Layout): number {
  const next = Math.max(...columns) + 1;
  if (!header) return next;
  const words = header.cells.map((cell, i) =>
    columns.includes(i) ? [] : wordsIn(cell).split(/\W+/),
  );
  const headed = WEIGHT_NAMES.map((name) => words.findIndex((cell) => cell.includes(name)));
  return headed.find((i) => i >= 0) ?? (header.cells.length <= next + 1 ? next : -1);
}

/** With no header to say what they are, cells after the second must plainly not be vertices. */
export function areEdges(rows: readonly Row[]): boolean {
  const edges = rows.map(({ cells }) => cells).filter((cells) => cells.length > 1);
  const further = edges.flatMap((cells) => cells.slice(2)).filter(Boolean);
  if (further.length === 0) return true;
  const even = edges.every((cells) => cells.length === edges[0].length);
  const tails = edges.map(([tail]) => tail);
  const ends = new Set(edges.flatMap((cells) => cells.slice(0, 2)));
  const words = further.filter((cell) => !isNumber(cell));
  if (words.length === 0) {
    if (![...ends].every(isNumber)) return true;
    return even && (edges[0].length === 3 || !areDistinct(tails) || !further.every(isWhole));
  }
  // A remark is no vertex, and either recurs or is not written as the names are.
  const style = (cell: string) => `${isSymbol(cell)} ${/^\p{Lu}/u.test(cell)} ${/\d/.test(cell)}`;
  const styles = new Set([...ends].map(style));
  const starts = new Set(tails);
  const recur =
    2 * new Set(words).size <= words.length && edges.some(([, head]) => starts.has(head));
  const standApart = words.every((word) => !styles.has(style(word)));
  return edges.length > 1 && !words.some((word) => ends.has(word)) && (recur || standApart);
}

/** A first column that counts the rows. Beside 2, 3, 4, … it is more likely the start of a path. */
export function haveIndex(rows: readonly Row[]): boolean {
  const isEdge = ({ cells }: Row) => cells.length > 2 && isNumber(cells[1]) === isNumber(cells[2]);
  const isPath = rows.slice(1).every(({ cells }, i) => cells[0] === rows[i].cells[1]);
  return countUp(rows.map(({ cells }) => cells[0])) && rows.every(isEdge) && !isPath;
}

/** Programming contests begin with the number of vertices, and often that of the edges. */
export function countsAbove(rows: readonly Row[]): { order: number; edges: Row[] } | undefined {
  const lead = rows[0].cells.length === 1 && rows[1]?.cells.length === 1 ? 2 : 1;
  const sizes = rows.slice(0, lead).flatMap(({ cells }) => cells);
  const edges = rows.slice(lead);
  const [order, size = edges.length] = sizes.map(Number);
  if (sizes.length > 2 || !sizes.every(isWhole) || size !== edges.length || size < 2)
    return undefined;
  if (rows[0].after || edges.some(({ cells }) => cells.length < 2)) return undefined;
  const ends = [...new Set(edges.flatMap(({ cells }) => cells.slice(0, 2)))];
  const limit = order + (ends.includes("0") ? 0 : 1);
  const within = ends.some(isWhole)
    ? ends.every((end) => Number(end) < limit)
    : ends.length === order;
  return within ? { order, edges } : undefined;
}

export function readCounted({ body, notices }: Layout): Reading {
  const counted = body.length > 0 && countsAbove(body);
  if (!counted) throw new InputError("its first line does not count its vertices and edges.");
  const { order, edges } = counted;
  checkLimit("vertices", order);
  const builder = new NetworkBuilder();
  const first = edges.some(({ cells }) => cells.slice(0, 2).includes("0")) ? 0 : 1;
  if (isWhole(edges[0].cells[0])) for (let v = 0; v < order; v++) builder.vertex(String(first + v));
  return readEdgeRows({ body: edges, columns: [0, 1], notices }, "counted", builder);
}
