/** Rows of cells, from a spreadsheet or a program, and the readings that they may be given. */
import { InputError } from "../../../text/input-error.ts";
import type { Reading } from "./builder.ts";
import { readClashes, timetablesIn } from "./class-list.ts";
import { checkMeantAsEdges } from "./edge-doubts.ts";
import { areEdges, haveIndex, readCounted, readEdgeRows } from "./edge-table.ts";
import type { Format } from "./format.ts";
import { findLayout, type Layout, layoutUnder } from "./headings.ts";
import { countUp, isNumber, type Line } from "./lines.ts";
import { matrixOffer } from "./matrix.ts";
import { metisOffer, multilineOffer, readNeighbourhoods } from "./neighbours.ts";
import { type Row, type Table, tableOf } from "./rows.ts";
import { settle } from "./settle.ts";
import {
  areLists,
  checkNotOneColumn,
  type Fit,
  fitOf,
  listsByHead,
  listsByPlace,
} from "./table-fit.ts";

export function readTable(source: readonly Line[], format?: Format, fileName = ""): Reading[] {
  const table = tableOf(source);
  if (table.rows.length === 0) throw new InputError("there is no graph in it.");
  const rows = withHashedRows(table);
  const multiline = multilineOffer(rows);
  if (/\.adjlist$/i.test(fileName) && !format) {
    const lists = listsByHead({ body: rows });
    return [multiline.fits ? multiline.read() : readNeighbourhoods(lists)].flat();
  }
  const matrix = matrixOffer(rows, format);
  if (matrix.sure) return settle([matrix], format);

  // A vertex with no neighbours must not pass for a title.
  const untitled: Layout = { body: rows, columns: [0, 1], notices: [] };
  const layout = areLists(rows) ? untitled : findLayout(withCorner(rows, table.delimiter));
  const metis = metisOffer(source, rows);
  const explained = metis.fits || multiline.fits;
  const fit: Fit = format ? { formats: [] } : fitOf(layout, explained);
  if (!table.delimiter && !explained && fit.formats.includes("edges")) checkNotOneColumn(rows);
  const namedEdges = /\.edge(?:s|list)$/i.test(fileName) && areEdges(layout.body);
  const formats = namedEdges && fit.formats.includes("numbered") ? ["edges"] : fit.formats;

  const comment = rows === table.rows ? table.hashed[0] : undefined;
  const remarks = [fit.notice, comment && `Took line ${comment.line} for a comment.`];
  const noted = { ...layout, notices: [...layout.notices, ...remarks.flatMap((one) => one ?? [])] };
  const offers = LAID_OUT.map((name) => ({
    format: name,
    fits: formats.includes(name),
    read: () => readAs(name, noted),
  }));
  const readings = settle([matrix, ...offers, metis, multiline], format, fit.doubt);
  if (!format && readings[0].format === "edges") checkMeantAsEdges(layout);
  return readings;
}

const LAID_OUT = [
  "edges",
  "headed",
  "counted",
  "numbered",
  "neighbours",
  "students",
  "groups",
] as const;

function readAs(format: (typeof LAID_OUT)[number], layout: Layout): Reading {
  const { header, body, columns, notices } = layout;
  switch (format) {
    case "edges":
      return readEdgeRows(layout, format);
    case "headed":
      return readEdgeRows(header ? layout : { ...layoutUnder(body, 0), notices }, format);
    case "counted":
      return readCounted(layout);
    case "numbered":
      return readEdgeRows(columns.includes(0) ? { ...layout, columns: [1, 2] } : layout, format);
    case "neighbours":
      return readNeighbourhoods(listsByPlace(body) ?? listsByHead(layout), { notices });
    case "students":
      return readClashes(timetablesIn(layout), format, notices);
    case "groups": {
      const timetables = body.map(({ cells }) => cells.filter(Boolean));
      return readClashes(timetables, format, notices);
    }
  }
}

/** Under a header, a row that begins with # is data. */
function withHashedRows({ rows, hashed }: Table): readonly Row[] {
  if (hashed.length === 0) return rows;
  const names = hashed.some(({ cells }) => rows[0].cells.includes(cells[0]));
  const header = findLayout(rows).header ?? (names ? rows[0] : undefined);
  const data = hashed.filter(({ line }) => header && line > header.line);
  return data.length === 0 ? rows : [...rows, ...data].sort((a, b) => a.line - b.line);
}

/** Printed by R or pandas, a header has no cell above the row numbers. */
function withCorner(rows: readonly Row[], delimiter: string | undefined): readonly Row[] {
  const [top, ...body] = rows;
  const short = body.every(({ cells }) => cells.length === top.cells.length + 1) && haveIndex(body);
  const isHeader = top.cells[0] === "0" ? countUp(top.cells) : !top.cells.some(isNumber);
  if (!short || !isHeader || (delimiter && isNumber(body[0].cells[1]))) return rows;
  return [{ ...top, cells: ["", ...top.cells] }, ...body];
}
