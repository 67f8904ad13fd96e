/** A spreadsheet's table, which is found by its headings whatever stands above them. */
import { dsvFormat } from "d3-dsv";

const DELIMITERS = [",", ";", "\t", "|"];

export interface HeadedTable {
  readonly delimiter: string;
  readonly header: readonly string[];
  /** Rows count from 1, as in a spreadsheet. */
  readonly headerRow: number;
  /** Those below the header that are not blank. */
  readonly rows: readonly { readonly row: number; readonly cells: readonly string[] }[];
}

/** The delimiter is the one that gives the widest row with a known heading in it. */
export function headedTable(
  text: string,
  isKnown: (heading: string) => boolean,
): HeadedTable | undefined {
  const readings = DELIMITERS.flatMap((delimiter) => {
    const lines = dsvFormat(delimiter).parseRows(text);
    const top = lines.findIndex((cells) => cells.some((cell) => isKnown(cell.trim())));
    if (top < 0) return [];
    const rows = lines
      .map((cells, index) => ({ row: index + 1, cells }))
      .filter(({ row, cells }) => row > top + 1 && cells.join("").trim() !== "");
    return [{ delimiter, header: lines[top].map((cell) => cell.trim()), headerRow: top + 1, rows }];
  });
  return readings.sort((a, b) => b.header.length - a.header.length)[0];
}
