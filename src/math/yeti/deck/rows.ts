/** Reads the rows of a deck from CSV or YAML, without yet looking at their mathematics. */

import { headedTable } from "../../../text/headed-table.ts";
import { InputError } from "../../../text/input-error.ts";
import { quote } from "../../../text/words.ts";
import { COLUMNS, type Row, rowOf } from "./row.ts";

export const MOST_CARDS = 200;
export const LONGEST_DECK = 200_000;

function csvRows(text: string): Row[] | undefined {
  const table = headedTable(text, (heading) => heading.toLowerCase() === "series");
  if (!table) return undefined;
  const { delimiter, headerRow, rows } = table;
  const header = table.header.map((heading) => heading.toLowerCase());
  const twice = COLUMNS.find((column) => header.indexOf(column) !== header.lastIndexOf(column));
  if (twice) throw new InputError(`row ${headerRow}: two columns are headed ${quote(twice)}.`);

  return rows.flatMap(({ row, cells: line }) => {
    const place = `row ${row}`;
    if (line[0].startsWith("#")) return [];
    // With one column, a comma can only be part of the formula, as in TeX's thin space.
    const cells = header.length === 1 ? [line.join(delimiter)] : line;
    if (cells.slice(header.length).join("").trim() !== "") {
      const advice = `Put a series that holds ${quote(delimiter)} in quotation marks.`;
      throw new InputError(`${place}: it has more cells than there are headings. ${advice}`);
    }
    return [rowOf(place, (column) => cells[header.indexOf(column)])];
  });
}

export async function readRows(file: string): Promise<Row[]> {
  if (file.length > LONGEST_DECK) {
    throw new InputError("A deck may have at most 200,000 characters.");
  }
  const text = file.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const looksLikeYaml = /^\s*(- |["']?cards["']?\s*:)|^\s*[[{]\s*["{\n]/m.test(text);
  const rows =
    csvRows(text) ?? (looksLikeYaml ? (await import("./yaml-rows.ts")).yamlRows(text) : undefined);
  if (!rows) {
    throw new InputError("A deck is CSV with a column headed “series”, or a YAML list of cards.");
  }
  if (rows.length === 0) throw new InputError("The deck has no cards.");
  if (rows.length > MOST_CARDS) {
    throw new InputError(
      `A deck may have at most ${MOST_CARDS} cards, and this has ${rows.length}.`,
    );
  }
  return rows;
}
