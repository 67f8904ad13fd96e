/**
 * One grammar for the bracketed values of textbooks, JSON, Python, NumPy, Sage, Mathematica, MATLAB
 * and LaTeX. It knows nothing of graphs but that a dash joins two values.
 *
 *     item   = joined [("=" | ":") item]
 *     joined = value {dash value}
 *     value  = words | quoted | [word] opening {item | separator} closing
 */
import { errorOnLine } from "../../../text/input-error.ts";
import { quote } from "../../../text/words.ts";
import { checkLimit } from "./builder.ts";
import { isEdge, type Line } from "./lines.ts";
import { Tokens } from "./tokens.ts";

const DASH = String.raw`<?-{1,3}>|<-{1,3}|-{2,3}|[–—→←↔\uF3D4\uF3D5]|\\\[(?:Und|D)irectedEdge\]`;
const WORD = String.raw`(?:_\{\w+\}|(?!${DASH})[^\s()[\]{},;:="$\\&]|(?<=\w)&(?=\p{L})(?<!\d&))+`;
const TOKEN = new RegExp(
  [
    String.raw`\s+|(?:#|%|//|${"```"}).*|\(\*[^]*?\*\)|<class '\w+'>,?`,
    String.raw`\$|\\(?=[{}])|\\(?:left|right|big|Big|hline|q?quad)(?![a-z])\.?|\\[,;! ]`,
    String.raw`(?<dash>${DASH}|(?<=[\w'")] )-(?= +[^\s&\\])|(?<=[)'"])-)|\\[()[\]]`,
    String.raw`(?<begin>\\begin\{(?:array|tabular)\}\{[^{}]*\}|\\begin\{\w+\*?\})`,
    String.raw`(?<mark>[()[\]{},;:&]|=>?|\\\\|\\cr\b|\\end(?=\{\w+\*?\}))(?:(?<=\\end)\{\w+\*?\})?`,
    String.raw`"(?<double>(?:[^"\\\n]|\\.)*)"|u?'(?<single>(?:[^'\\\n]|\\.)*)'`,
    String.raw`(?<call>\\?${WORD})(?<!_)(?=[([{])|(?<word>\\?${WORD})`,
  ].join("|"),
  "uy",
);

const CLOSING: Readonly<Record<string, string>> = { "(": ")", "[": "]", "{": "}" };
/** NumPy prints a number as `np.int64(3)`. */
const SCALAR = /^(?:(?:np|numpy)\.(?:u?int|float|str_)\d*|float|int|Integer|\\text|\\math[a-z]+)$/;

/** A name or a number, or else a list. */
export interface Value {
  readonly line: number;
  /** What stood before it, with = or a colon. */
  readonly key?: Value;
  readonly assigned?: boolean;
  readonly text?: string;
  readonly quoted?: boolean;
  /** The function that the list was given to, as in `array(…)`. */
  readonly head?: string;
  readonly bracket?: string;
  /** The dash that joins a list of two. */
  readonly dash?: string;
  readonly items: readonly Value[];
}

export function readValues(lines: readonly Line[]): Value[] {
  const tokens = new Tokens(lines.map(({ text }) => text).join("\n"), TOKEN, lines[0]?.line);
  const values: Value[] = [];
  while (!tokens.done) if (!tokens.accept(",", ";", "\\\\")) values.push(...readItem(tokens, 1));
  return values;
}

/** A chain such as `a -> b -> c` is an item for each dash. */
function readItem(tokens: Tokens, depth: number): Value[] {
  checkLimit("levels of nesting", depth);
  let value = readValue(tokens, depth);
  const joins: Value[] = [];
  while (tokens.next.kind === "dash") {
    const dash = tokens.take().text;
    const next = readValue(tokens, depth);
    joins.push({ line: value.line, dash, items: [value, next] });
    value = next;
  }
  const items = joins.length > 0 ? joins : [value];
  const assigned = tokens.at("=");
  if (items.length > 1 || !tokens.accept("=", ":", "=>")) return items;
  return readItem(tokens, depth + 1).map((item) =>
    item.key ? item : { ...item, key: items[0], assigned },
  );
}

function readValue(tokens: Tokens, depth: number): Value {
  const { kind, line } = tokens.next;
  if (kind === "double" || kind === "single") {
    return { line, text: unescaped(tokens.take().text), quoted: true, items: [] };
  }
  if (kind === "word") {
    const words: string[] = [];
    while (tokens.next.kind === "word" && tokens.next.line === line) words.push(tokens.take().text);
    if (words.some((word) => /^(?:\.\.+|…|\\[lcvd]?dots)$/.test(word))) {
      throw errorOnLine(line, "dots leave something out. List every vertex and edge.");
    }
    return { line, text: words.join(" ").replace(/[{}]/g, ""), items: [] };
  }
  const head = kind === "call" ? tokens.take().text : undefined;
  if (tokens.next.kind !== "begin" && !tokens.at("(", "[", "{")) throw tokens.unexpected("a name");
  const bracket = tokens.take().text;
  const items = readList(tokens, bracket, depth);
  return head && SCALAR.test(head) && items.length === 1
    ? items[0]
    : { line, head, bracket, items };
}

function unescaped(text: string): string {
  const letter = (_: string, code: string) =>
    code.length > 1 ? String.fromCharCode(Number.parseInt(code.slice(1), 16)) : code;
  return text.replace(/\\(u[\da-fA-F]{4}|["'\\/])/g, letter);
}

/** A list whose rows are parted as MATLAB or LaTeX parts them comes out as a list of lists. */
function readList(tokens: Tokens, bracket: string, depth: number): Value[] {
  const closing = CLOSING[bracket] ?? "\\end";
  const rows: Value[][] = [[]];
  let commas = false;
  let last: Value | undefined;
  while (!tokens.accept(closing)) {
    const row = rows[rows.length - 1];
    const { line, text } = tokens.next;
    if (tokens.done || tokens.at(")", "]", "}", "\\end")) throw tokens.unexpected(quote(closing));
    if (tokens.accept(";", "\\\\", "\\cr", ",", "&")) {
      if (text === "&" && !last) row.push({ line, text: "", items: [] });
      if (text === "," || text === "&") commas = true;
      else rows.push([]);
      last = undefined;
      continue;
    }
    const items = readItem(tokens, depth + 1);
    if (bracket === "[" && last?.text !== undefined && line > last.line) rows.push(items);
    else for (const item of items) row.push(item);
    last = items.at(-1);
  }
  const filled = rows
    .filter((row) => row.length > 0)
    .map((row) => (commas ? row : row.flatMap(wordsOf)));
  const isCell = ({ text, key }: Value) => text !== undefined && !key && !isEdge(text);
  const isGrid =
    filled.length > 1 && filled.some((row) => row.length > 1) && filled.flat().every(isCell);
  if (isGrid) return filled.map((items) => ({ line: items[0].line, bracket: "[", items }));
  // Semicolons alone part whole names, as commas do.
  return rows.length > 1 && !commas ? rows.flat() : filled.flat();
}

/** With no commas, as in (1 2), spaces part the names. */
function wordsOf(value: Value): Value[] {
  if (value.text === undefined || value.quoted || value.key) return [value];
  return value.text.split(" ").map((text) => ({ ...value, text }));
}
