/** A board as text: some `key: value` lines, then a row of cells on each line. */
import { errorOnLine, InputError } from "../../../text/input-error.ts";
import { count, quote, suggest } from "../../../text/words.ts";
import { range } from "../../lists.ts";
import { SHAPES, type Shape } from "../grid.ts";
import { type Board, boardOf, LEVEL_LIMITS, type Level } from "../level.ts";
import { BLANK } from "../regions.ts";
import { renumbered } from "./numbering.ts";

const LETTERS = "ABCDEFGHIJ";
const KEYS = ["title", "grid", "par", "proved"];

interface Heading extends Pick<Level, "title" | "par" | "proved"> {
  readonly shape?: Shape;
}

function readSetting(key: string, value: string, line: number): Heading {
  const refuse = (wanted: string) =>
    errorOnLine(line, `${key} must be ${wanted}, not ${quote(value)}.`);
  const word = value.toLowerCase();
  switch (key) {
    case "title":
      if (value.length > LEVEL_LIMITS.title) {
        throw refuse(`${LEVEL_LIMITS.title} characters at most`);
      }
      return { title: value };
    case "grid": {
      const shape = SHAPES.find((name) => name === word);
      if (!shape) throw refuse(SHAPES.join(" or "));
      return { shape };
    }
    case "par":
      if (!/^[1-9]\d{0,2}$/.test(value)) throw refuse("a whole number from 1 to 999");
      return { par: Number(value) };
    case "proved":
      if (word !== "true" && word !== "false") throw refuse("true or false");
      return { proved: word === "true" };
    default:
      throw errorOnLine(line, `there is no setting ${quote(key)}. ${suggest(key, KEYS)}`);
  }
}

/** A row as written: what stands between its commas, semicolons or tabs, word by word. */
interface WrittenRow {
  readonly line: number;
  readonly fields: readonly (readonly string[])[];
}

function readCell(symbol: string, line: number): number {
  if (symbol === ".") return BLANK;
  const colour = /^\d{1,9}$/.test(symbol) ? Number(symbol) : LETTERS.indexOf(symbol.toUpperCase());
  if (colour >= 0) return colour;
  throw errorOnLine(
    line,
    `${quote(symbol)} is not a cell. Use A to J, a number, or . for a blank.`,
  );
}

/** `10` is one cell where the rows part their cells, and two where they run on, as in `0110 1001`. */
function partsItsCells(rows: readonly WrittenRow[]): boolean {
  const words = rows.flatMap(({ fields }) => fields.flat());
  const parted = rows.some(({ fields }) => fields.flat().length > 1);
  const inFields = rows.some(({ fields }) => fields.length > 1);
  const runsOn = words.some((word) => /^0\d|^\d{3}/.test(word));
  return parted && !runsOn && (inFields || words.some((word) => word.length === 1));
}

/** A spreadsheet's empty cells are blanks, but the empty rows and columns round a board are not. */
function withoutMargins(rows: readonly WrittenRow[]): WrittenRow[] {
  const isFilled = (field: readonly string[]) => field.length > 0;
  const isUsed = ({ fields }: WrittenRow) => fields.some(isFilled);
  const used = rows.filter(isUsed);
  if (
    used.every(
      ({ fields }) => fields.filter(isFilled).length === 1 && fields.flat().join("").length > 1,
    )
  ) {
    return used.map(({ line, fields }) => ({ line, fields: fields.filter(isFilled) }));
  }
  const left = Math.min(...used.map(({ fields }) => fields.findIndex(isFilled)));
  const right = Math.max(...used.map(({ fields }) => fields.findLastIndex(isFilled)));
  return rows
    .slice(rows.findIndex(isUsed), rows.findLastIndex(isUsed) + 1)
    .filter((row) => isUsed(row) || row.fields.length > right)
    .map(({ line, fields }) => ({ line, fields: fields.slice(left, right + 1) }));
}

function readRows(written: readonly WrittenRow[]): number[][] {
  const parted = partsItsCells(written);
  const symbolsIn = (word: string) => (parted && /^\d+$/.test(word) ? [word] : [...word]);
  const rows: number[][] = [];
  for (const { line, fields } of withoutMargins(written)) {
    const symbols = fields.flatMap((words) =>
      words.length > 0 ? words.flatMap(symbolsIn) : ["."],
    );
    if (symbols.length > LEVEL_LIMITS.side) {
      throw errorOnLine(line, `a board may have at most ${LEVEL_LIMITS.side} columns.`);
    }
    const row = symbols.map((symbol) => readCell(symbol, line));
    if (rows.length > 0 && row.length !== rows[0].length) {
      const cause = `row ${rows.length + 1} has ${count(row.length, "cell")}, but the first has ${rows[0].length}.`;
      throw errorOnLine(line, cause);
    }
    if (rows.push(row) > LEVEL_LIMITS.side) throw tooManyRows(line);
  }
  return rows;
}

function tooManyRows(line: number): InputError {
  return errorOnLine(line, `a board may have at most ${LEVEL_LIMITS.side} rows.`);
}

/** `shape` is used if the text names none. A slash also ends a row, so that a board fits one line. */
export function readTextGrid(text: string, shape: Shape): Board {
  let heading: Heading = {};
  const written: WrittenRow[] = [];
  let used = 0;
  for (const [index, content] of text.split(/\r\n?|\n/).entries()) {
    const line = index + 1;
    if (content.trim().startsWith("#")) continue;
    const colon = content.indexOf(":");
    if (colon >= 0) {
      const key = content.slice(0, colon).trim().toLowerCase();
      // A spreadsheet pads the line with empty cells.
      const value = content
        .slice(colon + 1)
        .replace(/(?<![,;\s])[,;\s]+$/, "")
        .trim();
      heading = { ...heading, ...readSetting(key, value, line) };
      continue;
    }
    for (const part of content.split("/")) {
      const fields = part.split(/[,;\t]/).map((field) => field.match(/[^\s"]+/g) ?? []);
      if (fields.flat().length > 0 && ++used > LEVEL_LIMITS.side) throw tooManyRows(line);
      if (fields.length > 1 || fields[0].length > 0) written.push({ line, fields });
    }
  }
  if (used === 0) throw new InputError("there is no row of cells.");
  const rows = readRows(written);
  const { shape: named = shape, ...about } = heading;
  const grid = { shape: named, rows: rows.length, columns: rows[0].length };
  return renumbered({ ...boardOf(grid, rows.flat()), ...about });
}

export function writeTextGrid({ grid, colours, title, par }: Board): string {
  const symbols = colours.map((colour) => (colour === BLANK ? "." : LETTERS[colour])).join("");
  const rows = range(grid.rows).map((row) =>
    symbols.slice(row * grid.columns, (row + 1) * grid.columns),
  );
  const heading = [title && `title: ${title}`, `grid: ${grid.shape}`, par && `par: ${par}`];
  return `${[...heading.filter(Boolean), ...rows].join("\n")}\n`;
}
