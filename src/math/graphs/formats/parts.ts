/** Sorts bracketed values into vertices, edges and weights, by their names and their shapes. */
import { errorOnLine } from "../../../text/input-error.ts";
import { quote } from "../../../text/words.ts";
import { DASH, isEdge, isNumber, isWord } from "./lines.ts";
import type { Value } from "./values.ts";

const VERTICES =
  /(?:^|[ .])(?:V(?:_?\d)?|[vV]ertices|[nN]odes|names|labels|NodeView|add_nodes_from|add_vertices)$/;
const EDGES = /(?:^| )(?:E(?:_?\d)?|[eE]dges|[lL]inks|arcs|adjacency|matrix)$/;
const WEIGHTS = /^(?:w|weights?|EdgeWeight|EdgeCapacity)$/;
export const TAILS = /^(?:s|sources?|src|from)$/i;
export const HEADS = /^(?:t|targets?|dst|to)$/i;
const ONE_EDGE = /(?:^|\.)(?:add_?edge|(?:un)?directededge|(?:twoway)?rule)$/i;
const SIGNATURE = /^V(?:_?\d)?,E(?:_?\d)?$/;
const DIRECTED = /digraph$|^(?:Out|In)\w*Edge\w*View$/i;
/** Functions that only hold a graph. Any other, such as `complement`, might change it. */
const HOLDER =
  /(?:^|[.\\])(?:\w*View|(?:Multi)?(?:Di)?Graph|(?:Weighted)?AdjacencyGraph|(?:as)?array|\w*matrix|tensor|MatrixForm|\w*dict|list|(?:frozen)?set|add_(?:weighted_)?edges(?:_from)?|from_\w+)$/i;
const DISPLAY = /(?:^|\.)(?:draw\w*|plot|show|print|disp)$/;

export interface Parts {
  /** A `whole` list could be a graph by itself. `loose` edges stand alone, or are added to one. */
  readonly sets: {
    readonly role: "vertices" | "whole" | "loose";
    readonly items: readonly Value[];
  }[];
  readonly notices: string[];
  weights?: readonly Value[];
  arrow: boolean;
}

export function isFlat({ items, text }: Value): boolean {
  return text === undefined && items.every((item) => item.text !== undefined && !item.key);
}

/** The name that a value was given. `V(G)` is V, while `N(a)` and `adj[a]` are a. */
export function keyOf({ key }: Value): string | undefined {
  if (!key?.head) return key?.text;
  if (key.head === "Out" || key.items.length > 1) return undefined;
  return /^[VEA]$/.test(key.head) ? key.head : key.items[0]?.text;
}

export function partsOf(values: readonly Value[]): Parts {
  const parts: Parts = { sets: [], notices: [], arrow: false };
  const unnamed = values.every(({ key, head }) => !key && !head) && values[0]?.bracket !== "(";
  const all =
    unnamed && isVerticesAndEdges(values) ? [{ line: values[0].line, items: values }] : values;
  addAll(parts, all, new Set(values.flatMap((value) => keyOf(value)?.split(" ").at(-1) ?? [])));
  return parts;
}

/** `defined` holds the variables, so that `G = (V, E)` and `graph(s, t)` are seen to add nothing. */
function addAll(parts: Parts, values: readonly Value[], defined: ReadonlySet<string>): void {
  const [tails, heads] = [TAILS, HEADS].map((name) =>
    values.find((value) => name.test(keyOf(value) ?? "") && isFlat(value)),
  );
  for (const [i, value] of values.entries()) {
    const next = values[i + 1];
    if (tails && heads && (value === tails || value === heads)) {
      if (value === tails) addColumns(parts, tails, heads);
    } else if (isEntry(value, next))
      parts.sets.push({ role: "loose", items: [{ ...next, key: value }] });
    else if (i === 0 || !isEntry(values[i - 1], value)) add(parts, value, defined);
  }
}

/** A sparse matrix is printed as `(1, 2)  5`. */
function isEntry(pair: Value, next?: Value): boolean {
  const isPair = !pair.head && pair.items.length === 2 && isFlat(pair);
  return isPair && next?.line === pair.line && !next.key && isNumber(next.text ?? "");
}

function add(parts: Parts, value: Value, defined: ReadonlySet<string>): void {
  const { head = "", items, text } = value;
  const key = keyOf(value) ?? "";
  const push = (role: "vertices" | "whole" | "loose", held: readonly Value[]) => {
    if (held.length > 0) parts.sets.push({ role, items: held });
  };
  parts.arrow ||= DIRECTED.test(head) || (key === "directed" && /^true$/i.test(text ?? ""));

  if (value.dash || ONE_EDGE.test(head) || isEdge(text ?? "") || isKeyedByVertices(value))
    push("loose", [value]);
  else if (text !== undefined) passOver(parts, value, defined);
  else if (/\.add_(?:node|vertex)$/.test(head)) push("vertices", items.slice(0, 1));
  else if (VERTICES.test(key) || VERTICES.test(head)) push("vertices", unwrapped(value).items);
  else if (WEIGHTS.test(key) && isFlat(unwrapped(value))) parts.weights = unwrapped(value).items;
  else if (head) addCall(parts, value, defined);
  else if (key && SIGNATURE.test(String(items.map((item) => item.text)))) return;
  else if (isRecord(value)) addAll(parts, items, defined);
  else if (items.length === 1 && isTable(items[0])) add(parts, items[0], defined);
  else if (isVerticesAndEdges(items)) {
    push("vertices", items[0].items);
    push("whole", items[1].items);
  } else if (EDGES.test(key) || !isOneEdge(value)) push("whole", items);
  else push("loose", [value]);
}

/** `(a, b): 5`, `w(a, b) = 5` and `N(a) = {b, c}`, as against `E(G) = …` and `Out[1] = …`. */
function isKeyedByVertices({ key }: Value): boolean {
  return key !== undefined && key.text === undefined && !/^(?:[VEA]|Out)$/.test(key.head ?? "");
}

/** Words round the brackets are passed over, with a notice. Names and numbers might be edges. */
function passOver(parts: Parts, value: Value, defined: ReadonlySet<string>): void {
  const { line, text = "" } = value;
  const key = keyOf(value);
  if (defined.has(text) || key === "directed" || /^[.!]$/.test(text)) return;
  const words = text.split(" ").filter((word) => isWord(word) && /\p{L}/u.test(word));
  if (!key && words.length === 0 && !/^\p{L}$/u.test(text)) {
    throw errorOnLine(line, `${quote(text)} stands outside the brackets.`);
  }
  parts.notices.push(`Passed over ${quote(key ? `${key} = ${text}` : text)}.`);
}

function addCall(parts: Parts, call: Value, defined: ReadonlySet<string>): void {
  const { head = "", line, items } = call;
  if (DISPLAY.test(head) || (call.bracket === "[" && items.length === 0)) return;
  if (!HOLDER.test(head)) {
    throw errorOnLine(line, `${quote(head)} cannot be worked out here. Paste what it gives.`);
  }
  const given: Value[] = [];
  for (const item of items) {
    // An option is written name=value, or in Mathematica Name -> value.
    const option = item.dash ? { ...item.items[1], key: item.items[0] } : item;
    const name = keyOf(option);
    if (name === undefined && item.text === undefined) given.push(item);
    else if (WEIGHTS.test(name ?? "") || EDGES.test(name ?? "")) add(parts, option, defined);
    else if (name !== "dtype" && !defined.has(name ?? item.text ?? "")) {
      parts.notices.push(`Passed over ${quote(name ?? item.text ?? "")}.`);
    }
  }
  const [first, second, third] = given;
  if (call.bracket === "{") parts.sets.push({ role: "whole", items: given });
  else if (/^(?:di)?graph$/.test(head) && second && isFlat(first) && isFlat(second)) {
    addColumns(parts, first, second);
    if (third) parts.weights = third.items;
  } else if (isVerticesAndEdges(given)) add(parts, { line, items: given }, defined);
  else if (head.includes(".add_"))
    parts.sets.push(...given.map(({ items }) => ({ role: "loose" as const, items })));
  else addAll(parts, given, defined);
}

/** MATLAB and pandas give the first ends in one list, and the second in another. */
function addColumns(parts: Parts, tails: Value, heads: Value): void {
  if (tails.items.length !== heads.items.length) {
    throw errorOnLine(heads.line, "the two lists of ends differ in length.");
  }
  const items = tails.items.map((tail, i) => ({ line: tail.line, items: [tail, heads.items[i]] }));
  parts.sets.push({ role: "whole", items });
}

function unwrapped(value: Value): Value {
  return value.head && value.items[0]?.bracket ? unwrapped(value.items[0]) : value;
}

/** A list of lists or a mapping, which needs no more brackets round it. */
function isTable(value: Value): boolean {
  const isRow = ({ bracket }: Value) => bracket !== undefined && bracket !== "(";
  return !value.key && value.items.length > 2 && value.items.every(isRow);
}

/** `{"nodes": …, "edges": …}`, as against a mapping that has a vertex called E. */
function isRecord({ items }: Value): boolean {
  const keys = items.map((item) => keyOf(item) ?? "");
  if (items.length === 1 && items[0].key && isRecord(items[0])) return true;
  if (keys.some((key) => key.length > 2 && EDGES.test(key))) return true;
  const isColumn = (name: RegExp) =>
    keys.some((key, i) => key.length > 1 && name.test(key) && isFlat(items[i]));
  if (isColumn(TAILS) && isColumn(HEADS)) return true;
  return String(keys) === "V,E" && !isFlat(items[1]) && isFlat(items[0]);
}

/** `({a, b, c}, {{a, b}, {b, c}})`. */
function isVerticesAndEdges([vertices, edges, ...rest]: readonly Value[]): boolean {
  if (!edges || rest.length > 0 || vertices.key || vertices.items.length === 0 || !isFlat(vertices))
    return false;
  const isJoin = ({ text, key }: Value) => !key && (text === undefined || isEdge(text));
  return !vertices.dash && edges.items.length > 0 && edges.items.every(isJoin);
}

/** `(a, b)` or `(a, b, {weight: 1})`, or a row of a matrix, as against a list of such things. */
function isOneEdge({ items, bracket }: Value): boolean {
  if (items.some((item) => keyOf(item) === "source" && item.text !== undefined)) return true;
  if (items.length === 0 || items.some(({ key }) => key)) return false;
  if (items.every(({ text }) => DASH.test(text ?? "") && !isNumber(text ?? ""))) return false;
  return (
    items[0].text !== undefined || (bracket === "(" && items.length > 2 && items[2].bracket !== "(")
  );
}
