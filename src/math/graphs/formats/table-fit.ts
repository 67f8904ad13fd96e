/** Which formats a table has the shape of. */
import { errorOnLine } from "../../../text/input-error.ts";
import { quote } from "../../../text/words.ts";
import { isTickSheet, namesInCell, timetablesIn } from "./class-list.ts";
import { areEdges, countsAbove, haveIndex } from "./edge-table.ts";
import { weighFirstEdge } from "./first-edge.ts";
import type { Format } from "./format.ts";
import { classColumns, headsAnEnd, headsNeighbours, type Layout } from "./headings.ts";
import { areDistinct, isEdge, isNumber, isSymbol, isWhole } from "./lines.ts";
import { areClosed, areMutual, byPlace, type Neighbourhood, named } from "./neighbours.ts";
import { asLine, hasWords, type Row } from "./rows.ts";

export interface Fit {
  readonly formats: readonly (Format | false)[];
  /** What is in doubt, if there are several. */
  readonly doubt?: string;
  readonly notice?: string;
}

const INDEX_DOUBT = "its first column may number the rows, or name a vertex.";
/** A key with its value, two numbers, or a sentence about neighbours. */
const NOTATION = /.[:=]$|[:=] \d|\s=\s|^\d+ \w\d*$|\b(?:adjacent|connected|joined) to\b/u;

/** A table is `explained` if it passes the checks of a format that counts its own lines. */
export function fitOf(layout: Layout, explained: boolean): Fit {
  const { header, body } = layout;
  if (header) return fitUnder(header, layout);
  const wide = body.find(({ cells }) => cells.length > 2);
  const ragged = body.some(({ cells }) => cells.length !== body[0].cells.length);
  if (areLists(body)) return { formats: ["neighbours"] };
  const several = body.some(({ cells }) => /[\s,;|]/.test(cells[1] ?? ""));
  const listing = several && listsByHead(layout).some(({ neighbours }) => neighbours.length > 1);
  const rival = ((listing && !wide) || listsByPlace(body) !== undefined) && "neighbours";

  const counted = countsAbove(body);
  if (counted && areEdges(counted.edges)) {
    const mayBeEdge = !ragged && isWhole(body[1].cells[0]) && counted.edges.length < counted.order;
    if (!mayBeEdge) return { formats: ["counted", rival] };
    const doubt = about(body[0], "may be an edge, or the numbers of vertices and edges.");
    return { formats: ["edges", "counted", rival], doubt };
  }

  if (explained && ragged) return { formats: [] };
  checkPlainNames(body);
  const unindexed = body.map((row) => ({ ...row, cells: row.cells.slice(1) }));
  const numeric = body.every(({ cells }) => cells.every(isNumber));
  const indexed = haveIndex(body) && areEdges(unindexed);
  if (indexed && !numeric && areDistinct(unindexed.map((row) => asLine(row).text))) {
    return { formats: ["numbered"] };
  }
  if (!wide || (areEdges(body) && (numeric || !indexed))) {
    const ends = body.map(({ line, cells }) => ({
      line,
      names: cells.slice(0, 2).filter(Boolean),
    }));
    const { doubt, notice } = weighFirstEdge(ends);
    const formats = [
      "edges",
      doubt !== undefined && "headed",
      indexed && "numbered",
      rival,
    ] as const;
    return { formats, doubt: doubt ?? (indexed ? INDEX_DOUBT : undefined), notice };
  }
  if (explained) return { formats: [] };

  const later = new Set(unindexed.flatMap(({ cells }) => cells));
  const students = !numeric && !body.some(({ cells }) => later.has(cells[0]));
  return {
    formats: [
      (numeric || !ragged) && "edges",
      indexed && "numbered",
      "neighbours",
      students && "students",
      !numeric && "groups",
    ],
    doubt: about(wide, "is more than the two ends of an edge."),
  };
}

/** Rows longer than an edge, in which every name heads one row, and weights would not fit. */
export function areLists(body: readonly Row[]): boolean {
  if (!areDistinct(body.slice(1).map(({ cells }) => cells[0]))) return false;
  const lists = listsByHead({ body });
  const ragged = body.some(({ cells }) => cells.length !== body[0].cells.length);
  const long = lists.some(({ neighbours }) => neighbours.length > 1);
  return long && (ragged ? areClosed(lists) : areMutual(lists));
}

function fitUnder(header: Row, layout: Layout): Fit {
  const { body, columns } = layout;
  if (isTickSheet(layout)) return { formats: ["students"] };
  const overflows = body.some(({ cells }) => cells.length > header.cells.length);
  const exams = classColumns(header)?.exams.length;
  if (exams) {
    const listed = timetablesIn(layout).flat().length > exams * body.length;
    const doubt = "the students may be vertices, or only show which exams clash.";
    return { formats: [exams <= 2 && !overflows && !listed && "edges", "students"], doubt };
  }
  const several = body.some(({ cells }) => namesInCell(cells[1]).length > 1);
  if (headsNeighbours(header) && (header.cells.length > 2 || overflows || several)) {
    return { formats: ["neighbours"] };
  }
  const unnamed = columns[0] === 0 && !headsAnEnd(header) && !/weight/i.test(header.cells[2]);
  if (!unnamed || !haveIndex(body)) return { formats: ["edges"] };
  return { formats: [isNumber(body[0].cells[1]) && "edges", "numbered"], doubt: INDEX_DOUBT };
}

function about(row: Row, claim: string): string {
  return `line ${row.line}: ${quote(asLine(row).text)} ${claim}`;
}

/** Each row is a vertex and then its neighbours, of which a cell may hold several. */
export function listsByHead({ header, body }: Pick<Layout, "header" | "body">): Neighbourhood[] {
  const rows = belowCount(body);
  const heads = new Set(rows.map(({ cells }) => cells[0]));
  const namesIn = (cell: string) => {
    const names = namesInCell(cell);
    const known = names.every((name) => heads.has(name) || isSymbol(name)) && !heads.has(cell);
    return (header && headsNeighbours(header)) || known || names.length > 2 ? names : [cell];
  };
  return rows.map(({ cells: [vertex, ...rest] }) => ({
    vertex,
    neighbours: named(rest.flatMap(namesIn)),
  }));
}

/** Each row is only the neighbours of the next vertex, perhaps after their number. */
export function listsByPlace(body: readonly Row[]): Neighbourhood[] | undefined {
  if (
    !body.every(({ cells }) => cells.every((cell) => isWhole(cell) && Number(cell) <= body.length))
  )
    return undefined;
  const rows = belowCount(body).map(({ cells }) => cells);
  const counted = rows.every((cells) => cells[0] === String(cells.length - 1));
  const lists = byPlace(rows.map((cells) => named(cells.slice(counted ? 1 : 0))));
  return lists.length > 2 && areMutual(lists) ? lists : undefined;
}

/** Without a first line that counts the rest, and is not one of them. */
function belowCount(rows: readonly Row[]): readonly Row[] {
  const [top, ...rest] = rows;
  const counts = String(top?.cells) === String(rest.length) && rest.length > 2;
  const starts = rest.map(({ cells }) => cells[0]);
  const isVertex =
    starts.includes("0") &&
    !starts.includes(String(rest.length)) &&
    rest.some(({ cells }) => cells.includes(String(rest.length)));
  return counts && !isVertex ? rest : rows;
}

/** In a column of names, one with a space in it must not pass for an edge. */
export function checkNotOneColumn(rows: readonly Row[]): void {
  const longer = rows.filter(({ cells }) => cells.length > 1);
  const doubtful = 2 * longer.length < rows.length && longer.find(hasWords);
  if (!doubtful) return;
  throw errorOnLine(
    doubtful.line,
    `${quote(asLine(doubtful).text)} may be an edge or one name. Put a comma between the ends of each edge.`,
  );
}

/** With no header, what is left of some other notation must not pass for a name. */
function checkPlainNames(rows: readonly Row[]): void {
  const isUnbalanced = (cell: string) => cell.split(/[([{]/).length !== cell.split(/[)\]}]/).length;
  const allJoined = rows.every(({ cells }) => isEdge(cells[0]) && !isEdge(cells[1] ?? ""));
  const edgeless = rows.every(({ cells }) => cells.length === 1);
  const marked =
    rows.some(({ cells }) => cells.length > 2) ||
    rows.filter(({ cells }) => cells[0] === "-").length > 1;
  const isOdd = (cell: string) =>
    (marked && /^[^\p{L}\p{N}\p{So}]$/u.test(cell)) ||
    allJoined ||
    isUnbalanced(cell) ||
    NOTATION.test(cell) ||
    (edgeless && /[/\\~&+>:=]/.test(cell));
  for (const { line, cells } of rows) {
    const odd = cells.slice(0, 2).find(isOdd);
    if (odd === undefined) continue;
    const advice = "If it is one, set the option “format” to “edges”.";
    throw errorOnLine(line, `${quote(odd)} is not a plain name. ${advice}`);
  }
}
