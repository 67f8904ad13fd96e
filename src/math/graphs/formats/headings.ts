/** Finds where the rows of a table begin, and what its header says of the columns. */
import { countUp, isNumber, isSymbol, titleNotice } from "./lines.ts";
import { asLine, hasWords, type Row } from "./rows.ts";

const MOST_HEADING_ROWS = 10;

const TAIL =
  /\b(?:source|src|from|start|origin|tail|parent|sender|von|quelle|de|origine?|origem|desde|da|van)\b/;
const HEAD =
  /\b(?:target|tgt|dst|dest|destination|to|end|head|child|receiver|recipient|sink|nach|ziel|vers|cible|destino|hasta|para|naar)\b/;
const GENERIC =
  /\b(?:vertex|node|id|name|edge|neighbou?r|first|second|left|right|column|weight|distance|cost|person|friend|user|student|course|exam|module|subject|clash|clashes|conflict|city|country|state|region|station|character|sommet|knoten|nodo)s?\b/;

const STUDENT = /\b(?:student|pupil|candidate|learner|name|id)s?\b/;
const EXAM = /\b(?:exam|examination|course|module|subject|paper|unit|class|classe)s?\b/;
const NEIGHBOUR = /\b(?:neighbou?rs?|adjacent|adjacency|connections|connected|friends|borders)\b/;

const INDEX = /^(?:|id|no\.?|index|edge|edge.?id)$/i;

const isStandard = (cell: string) => /^(?:source|from)$/i.test(cell);

export interface Layout {
  readonly body: readonly Row[];
  /** The two that hold the ends of an edge. */
  readonly columns: readonly [number, number];
  /** The row that names the columns. */
  readonly header?: Row;
  readonly notices: readonly string[];
}

export function findLayout(rows: readonly Row[]): Layout {
  // With no names for its columns, pandas numbers them.
  const [corner, ...headings] = rows[0].cells;
  if (INDEX.test(corner) && countUp(headings)) return layoutUnder(rows, 0);
  const ticks = ({ cells }: Row) =>
    cells.slice(1).every((cell) => /^(?:|[01x✓]|yes|no|true|false)$/i.test(cell));
  if (headsStudents(corner) && headings.length > 1 && rows.slice(1).every(ticks))
    return layoutUnder(rows, 0);
  const inWords = rows.slice(1).every(({ cells }) => !cells.slice(0, 2).some(isNumber));
  if (corner === "0" && countUp(rows[0].cells) && rows.length > 2 && inWords)
    return layoutUnder(rows, 0, true);

  const uses = new Map<string, number>();
  for (const { cells } of rows) {
    for (const cell of new Set(cells)) uses.set(cell, (uses.get(cell) ?? 0) + 1);
  }
  const isUnique = (cell: string) => uses.get(cell) === 1;

  // A heading shares no name with the edges, so the search ends at the first row that does.
  const firstEdge = rows.findIndex(({ cells }) =>
    cells.slice(0, 2).some((cell) => cell !== "" && !isUnique(cell)),
  );
  const top = rows.slice(0, Math.min(MOST_HEADING_ROWS, firstEdge < 0 ? Infinity : firstEdge));
  // "start,end" may be the first edge of a maze, but "source,target" is always a header.
  const named = rows
    .slice(0, top.length + 1)
    .findIndex((row, i) =>
      i < top.length
        ? namedColumns(row) || classColumns(row)
        : namedColumns(row) && row.cells.some(isStandard),
    );
  const at = named >= 0 ? named : top.findLastIndex((row, i) => isHeader(row, rows.slice(i + 1)));
  if (at >= 0) return layoutUnder(rows, at, named < 0);

  const titles = countTitles(top, rows);
  const notices = rows.slice(0, titles).map(asLine).map(titleNotice);
  return { body: rows.slice(titles), columns: [0, 1], notices };
}

export function layoutUnder(rows: readonly Row[], at: number, guessed = false): Layout {
  const header = rows[at];
  return {
    header,
    body: rows.slice(at + 1).filter(({ cells }) => String(cells) !== String(header.cells)),
    columns: namedColumns(header) ?? firstColumns(header),
    notices: rows
      .slice(0, guessed ? at + 1 : at)
      .map(asLine)
      .map(titleNotice),
  };
}

/** The columns of a class list, such as "Student, Exam" or "Name, Module 1, Module 2". */
export function classColumns(header: Row): { student: number; exams: number[] } | undefined {
  const words = header.cells.map((cell) => wordsIn(cell).replace(/ \w$/, "").trim());
  const student = words.findIndex((text) => STUDENT.test(text) && !EXAM.test(text));
  const first = words.find((text) => EXAM.test(text));
  if (student < 0 || first === undefined || namedColumns(header)) return undefined;
  const exams = words.flatMap((text, i) => (text === first ? [i] : []));
  // In "Exam 1, Exam 2, Students" each row is a clash, with the number who have it.
  return exams.length === 2 && student > exams[1] ? undefined : { student, exams };
}

export const headsStudents = (cell: string) => STUDENT.test(wordsIn(cell));

/** "Vertex, Neighbours" or "Node, Neighbour 1, Neighbour 2". */
export function headsNeighbours({ cells: [first, ...rest] }: Row): boolean {
  const isNeighbour = (cell: string) => NEIGHBOUR.test(wordsIn(cell));
  return !isNeighbour(first) && rest.length > 0 && rest.every(isNeighbour);
}

/** Whether a header itself says that the first column holds an end of each edge. */
export function headsAnEnd(header: Row): boolean {
  return namedColumns(header) !== undefined || areTwins(header.cells[0], header.cells[1] ?? "");
}

/** "FromNodeId" and "from_node_id" both become "from node id". */
export function wordsIn(cell: string): string {
  return cell.replace(/(?<=\p{Ll})(?=\p{Lu})|[_\d]+/gu, " ").toLowerCase();
}

function namedColumns({ cells }: Row): [number, number] | undefined {
  const column = (pattern: RegExp) => {
    const words = cells.map((cell) => wordsIn(cell).replace(new RegExp(GENERIC, "g"), ""));
    return words.findIndex(
      (text) => pattern.test(text) && !/\p{L}/u.test(text.replace(pattern, "")),
    );
  };
  const [tail, head] = [column(TAIL), column(HEAD)];
  return tail >= 0 && head >= 0 ? [tail, head] : undefined;
}

/** Two columns such as "Exam 1" and "Exam 2", or else the first two that are not an index. */
function firstColumns({ cells }: Row): [number, number] {
  const twin = cells.findIndex((cell, i) => i > 0 && areTwins(cells[i - 1], cell));
  if (twin > 0) return [twin - 1, twin];
  return cells.length > 2 && (INDEX.test(cells[0]) || /^(?:weight|cost)$/i.test(cells[0]))
    ? [1, 2]
    : [0, 1];
}

function areTwins(first: string, second: string): boolean {
  const endings = `${first.at(-1)}${second.at(-1)}`.toLowerCase();
  return (
    first.length > 1 &&
    first.slice(0, -1) === second.slice(0, -1) &&
    ["12", "ab", "xy", "ij", "uv"].includes(endings)
  );
}

function isHeader(row: Row, below: readonly Row[]): boolean {
  const { cells } = row;
  const edges = below.filter((other) => other.cells.length > 1);
  if (cells.length < 2 || edges.length === 0 || cells.some(isNumber)) return false;
  if (headsNeighbours(row)) return true;
  if (cells.length > Math.max(...edges.slice(0, 100).map((edge) => edge.cells.length)) + 2) {
    return false;
  }

  const ends = firstColumns(row);
  const [first, second] = ends.map((column) => cells[column]);
  const column = (i: number) => edges.map((edge) => edge.cells[i]).filter(Boolean);
  const names = ends.flatMap(column);
  const headsNumbers = cells.some((_, i) => column(i).length > 0 && column(i).every(isNumber));
  const stem = wordsIn(first.slice(0, -1)).trim();
  const twins =
    areTwins(first, second) && !names.some((name) => name.toLowerCase().startsWith(stem));
  const isGeneric = (name: string) => GENERIC.test(wordsIn(name));
  const generic = isGeneric(first) && isGeneric(second) && !names.some(isGeneric);
  const standsOut = !isSymbol(first) && !isSymbol(second) && names.every(isSymbol);
  const letters = /^(?:u,v|a,b|x,y|i,j)$/i.test(`${first},${second}`) && !names.some(isSymbol);
  return headsNumbers || twins || generic || standsOut || letters;
}

/** Lines of words above the edges, which do not have an edge's shape. */
function countTitles(top: readonly Row[], rows: readonly Row[]): number {
  const usual = rows[rows.length - 1].cells.length;
  const isTitle = (row: Row) =>
    hasWords(row) && row.cells.length !== usual && row.cells.length !== 2;
  const titles = top.findIndex((row) => !isTitle(row));
  const hasEdges = rows
    .slice(titles < 0 ? top.length : titles)
    .some(({ cells }) => cells.length > 1);
  if (!hasEdges) return 0;
  return titles < 0 ? top.length : titles;
}
