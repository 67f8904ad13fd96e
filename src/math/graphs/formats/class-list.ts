/** A class list is read as its clash graph: two exams are joined if some student takes both. */
import { quote } from "../../../text/words.ts";
import { groupBy, pairs } from "../../lists.ts";
import { checkLimit, NetworkBuilder, type Reading } from "./builder.ts";
import type { Format } from "./format.ts";
import { classColumns, headsStudents, type Layout } from "./headings.ts";
import { isSymbol } from "./lines.ts";
import { weightOf } from "./matrix.ts";
import type { Row } from "./rows.ts";

const PLACEHOLDER = /^(?:#?n\/a|na|nan|none|null|nil|tb[acd]|[-–—.?]+)$/i;

export function readClashes(
  timetables: readonly (readonly string[])[],
  format: Format,
  notices: readonly string[] = [],
): Reading {
  const builder = new NetworkBuilder();
  for (const notice of notices) builder.note(notice);
  const clashes = new Set<string>();
  for (const names of timetables) {
    const blank = names.find((name) => PLACEHOLDER.test(name));
    if (blank) builder.note(`Took ${quote(blank)} for no exam.`);
    const taken = names.filter((name) => !PLACEHOLDER.test(name));
    const exams = [...new Set(taken.map((name) => builder.vertex(name)))];
    checkLimit("edges", (exams.length * (exams.length - 1)) / 2);
    for (const [u, v] of pairs(exams)) {
      const clash = String(u < v ? [u, v] : [v, u]);
      if (!clashes.has(clash)) builder.link(u, v);
      clashes.add(clash);
    }
  }
  return builder.finish(format);
}

/** The names in a cell that may list several. */
export function namesInCell(cell = ""): string[] {
  const words = cell.split(/\s+/);
  const names = words.every(isSymbol) ? words : cell.split(/[,;|]/);
  return names.flatMap((name) => name.trim() || []);
}

/** A column for each exam, with a tick where a student takes it. */
export function isTickSheet({ header, body }: Layout): boolean {
  const ticks = ({ cells }: Row) => cells.slice(1).every((cell) => [0, 1].includes(weightOf(cell)));
  return (
    header !== undefined &&
    header.cells.length > 2 &&
    headsStudents(header.cells[0]) &&
    body.every(ticks)
  );
}

/** The exams of each student, who may have one row or many. */
export function timetablesIn(layout: Layout): string[][] {
  const { header, body } = layout;
  if (header && isTickSheet(layout)) {
    return body.map(({ cells }) =>
      header.cells.filter((_, i) => i > 0 && weightOf(cells[i]) === 1),
    );
  }
  const columns = header && classColumns(header);
  const isPlural = (column = -1) => /[^s]s$/i.test(header?.cells[column] ?? "");
  const examsOn = ({ cells }: Row) => {
    if (!header || !columns) return cells.slice(1).filter(Boolean);
    const last = header.cells.length - 1;
    const listed = cells.filter((_, i) => columns.exams.includes(Math.min(i, last)));
    return isPlural(columns.exams[0])
      ? listed.flatMap((cell) => namesInCell(cell))
      : listed.filter(Boolean);
  };
  // A spreadsheet may name a student only on the first of their rows.
  let cell = "";
  const entries = body.flatMap((row) => {
    cell = row.cells[columns?.student ?? 0] || cell;
    const students = isPlural(columns?.student) && columns?.student ? namesInCell(cell) : [cell];
    return students.map((student) => ({ student, exams: examsOn(row) }));
  });
  return [...groupBy(entries, ({ student }) => student).values()].map((own) =>
    own.flatMap(({ exams }) => exams),
  );
}
