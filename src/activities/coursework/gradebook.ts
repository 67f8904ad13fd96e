/** Results as CSV that a spreadsheet opens. */
import { csvFormatRows } from "d3-dsv";
import { sum } from "../../math/lists.ts";
import { notesOn, type Results, type Row } from "./marking.ts";
import { headings } from "./script.ts";
import { writtenAnswers } from "./written-marks.ts";

/** Tells Excel that the file is UTF-8. */
export const BYTE_ORDER_MARK = "\uFEFF";

/** A spreadsheet would run a cell that begins like a formula. */
export function asText(cell: string): string {
  return /^\s*[=+\-@]|^[\t\r]/.test(cell) ? `'${cell}` : cell;
}

export function rounded(points: number): number {
  return Math.round(points * 100) / 100;
}

/** The points for each exercise, which is its mark times its weight. */
export function pointsOf(results: Results, row: Row): number[] {
  return results.examiners.map(({ exercise }, i) => {
    const written = writtenAnswers(results, row, i).map(
      ({ mark = 0, outOf, share }) => (share * mark) / outOf,
    );
    return ((row.outcomes[i]?.mark ?? 0) + sum(written)) * exercise.settings.weight;
  });
}

export function fullMarks({ examiners }: Results): number {
  return sum(examiners.map(({ exercise }) => exercise.settings.weight));
}

export function gradebook(results: Results): string {
  const header = [
    "ID number",
    "Name",
    ...headings(results.examiners),
    "Total",
    "Percentage",
    "Notes",
    "Files",
  ];
  const rows = results.rows.map((row) => {
    const points = pointsOf(results, row);
    const figures = [...points, sum(points), (100 * sum(points)) / fullMarks(results)];
    const marks = figures.map((figure) => (row.student ? String(rounded(figure)) : ""));
    return [
      row.student,
      row.submitter?.name ?? "",
      ...marks,
      notesOn(results, row).join(" "),
      row.files.join("; "),
    ];
  });
  return `${BYTE_ORDER_MARK}${csvFormatRows([header, ...rows].map((cells) => cells.map(asText)))}\n`;
}
