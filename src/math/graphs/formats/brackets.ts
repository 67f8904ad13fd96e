/**
 * What bracketed values mean as a graph: `V = {a, b, c}, E = {ab, bc}`, `[(0, 1), (1, 2)]`,
 * `{1: [2, 3]}`, `Graph[{1 <-> 2}]`, `graph([1 1], [2 3])`, or a matrix as a list of rows.
 */
import { InputError } from "../../../text/input-error.ts";
import { groupBy } from "../../lists.ts";
import { addEdge, nameOf, neighboursIn, vertexName } from "./bracket-items.ts";
import { NetworkBuilder, type Reading } from "./builder.ts";
import type { Format } from "./format.ts";
import { isWhole, type Line } from "./lines.ts";
import { matrixOffer } from "./matrix.ts";
import { areClosed, areMutual, byPlace, named, readNeighbourhoods } from "./neighbours.ts";
import { isFlat, keyOf, type Parts, partsOf } from "./parts.ts";
import { type Offer, oneOrSeveral, settle } from "./settle.ts";
import { readValues, type Value } from "./values.ts";

export function readBrackets(lines: readonly Line[], format?: Format): Reading[] {
  const values = readValues(lines);
  const rows = [...groupBy(values, ({ line }) => line).values()];
  const isTuple = (value: Value) =>
    value.bracket === "(" && !value.key && !value.head && value.items.length > 0 && isFlat(value);
  const isInPlace = (value: Value, i: number) => (i < 2 ? isTuple(value) : value.bracket === "{");
  const paired = rows.every(
    (row) => row.length > 1 && row.length === rows[0].length && row.every(isInPlace),
  );
  const lists = (values.every(isTuple) ? rows : []).map((row) => {
    const [vertex, ...rest] = row.map(nameOf);
    return { vertex, neighbours: named(rest) };
  });
  const listed = lists.length < values.length && lists.length > 0 && areClosed(lists);
  if (rows.length < 2 || !(paired || listed)) return readGraphsIn(values, format);

  // NetworkX writes a grid's edges as (0, 0) (0, 1), which could as well be two edges.
  const items = rows.map((row) => ({ line: row[0].line, items: row }));
  const parts: Parts = { sets: [{ role: "whole", items }], notices: [], arrow: false };
  const offers: Offer[] = [
    { format: "edges", fits: paired, read: () => readEdges(parts, "edges") },
    { format: "neighbours", fits: listed, read: () => readNeighbourhoods(lists) },
    { format: "brackets", fits: lists.length > 0, read: () => readGraphsIn(values) },
  ];
  return settle(offers, format, "each pair in brackets may be an edge, or the name of a vertex.");
}

function readGraphsIn(values: readonly Value[], format?: Format): Reading[] {
  const all = partsOf(values);
  const ends = all.sets.flatMap(({ role }, i) => (role === "whole" ? [i + 1] : []));
  if (ends.length < 2) return readParts(all, format);

  // Vertices belong to the edges that follow them.
  const graphs = ends
    .with(-1, all.sets.length)
    .map((end, i) => all.sets.slice(ends[i - 1] ?? 0, end));
  const separate = () => graphs.flatMap((sets) => readParts({ ...all, sets }));
  return oneOrSeveral(separate, () => readParts(all), format);
}

function readParts(parts: Parts, given?: Format): Reading[] {
  const items = parts.sets.flatMap((set) => (set.role === "vertices" ? [] : set.items));
  const names = parts.sets.flatMap((set) =>
    set.role === "vertices" ? set.items.map(vertexName) : [],
  );
  const format = given === "edges" ? "brackets" : given;
  const edges: Offer = { format: "brackets", fits: true, read: () => readEdges(parts) };

  if (isMapping(items)) {
    const read = () => readMapping(items, names, parts);
    return settle(
      [
        { format: "neighbours", fits: true, read },
        { format: "brackets", fits: false, read },
      ],
      format,
    );
  }
  const areRows =
    items.length > 1 && items.every(({ bracket, head, key }) => bracket && !head && !key);
  if (!areRows) return settle([edges], format);
  const matrix = matrixIn(items, names, parts, format === "brackets" ? undefined : format);
  return matrix.sure
    ? settle([matrix], undefined)
    : settle([matrix, edges, listsIn(items, parts)], format);
}

/** `{a: [b, c]}` is a mapping. `{(a, b): 5}` is not, and nor is `e1 = {a, b}, e2 = {b, c}`. */
function isMapping(items: readonly Value[]): boolean {
  if (items.length === 0 || !items.every(({ key }) => key && !key.dash)) return false;
  if (items.every(({ key }) => key?.head && key.items.length === 1)) return true;
  if (items.every(({ assigned }) => assigned)) {
    const keys = new Set(items.map(keyOf));
    return items.some((list) => list.items.some(({ text }) => text && keys.has(text)));
  }
  const isAttributes = (item: Value) => item.items.every(({ key }) => key?.text !== undefined);
  const byEdge = items.every((item) => item.key?.bracket === "(" && isAttributes(item));
  return !byEdge && items.some(({ bracket }) => bracket);
}

function readMapping(items: readonly Value[], names: readonly string[], parts: Parts): Reading {
  const pairs = items.some(({ key }) => key?.bracket === "(" && !key.head);
  const lists = items.map((item) => ({
    vertex: keyOf(item) ?? nameOf(item.key ?? item),
    neighbours: neighboursIn(item, pairs),
  }));
  return readNeighbourhoods(
    [...names.map((vertex) => ({ vertex, neighbours: [] })), ...lists],
    parts,
  );
}

function matrixIn(
  items: readonly Value[],
  names: string[],
  { notices }: Parts,
  format?: Format,
): Offer & { sure: boolean } {
  const rows = items.map((row) => ({
    line: row.line,
    cells: row.items.map(({ text = "?" }) => text),
  }));
  const top = names.length === rows.length ? [{ line: rows[0].line, cells: names }] : [];
  const isGrid = rows.length > 2 && items.every((row) => isFlat(row) && row.items.length > 0);
  return matrixOffer(isGrid || format === "matrix" ? [...top, ...rows] : [], format, notices);
}

/** `[[1, 2], [0], [0]]` gives the neighbours of each vertex in turn. */
function listsIn(rows: readonly Value[], parts: Parts): Offer {
  const isNeighbour = ({ text, items }: Value) =>
    isWhole(text ?? items[0]?.text ?? "") && items.length < 3;
  const numeric = rows.every(({ bracket, items }) => bracket !== "(" && items.every(isNeighbour));
  const uneven = rows.some(
    ({ items }) => items.length !== rows[0].items.length || items.length > 3,
  );
  const read = () => byPlace(rows.map((row) => neighboursIn(row, false)));
  return {
    format: "neighbours",
    fits: numeric && rows.length > 2 && (uneven ? areClosed(read()) : areMutual(read())),
    read: () => readNeighbourhoods(read(), parts),
  };
}

function readEdges({ sets, weights, arrow, notices }: Parts, format: Format = "brackets"): Reading {
  const builder = new NetworkBuilder();
  for (const notice of notices) builder.note(notice);
  let edges = 0;
  for (const { role, items } of sets) {
    for (const item of items) {
      if (role === "vertices") builder.vertex(vertexName(item));
      else addEdge(builder, item, { arrow, weight: weights?.[edges++]?.text });
    }
  }
  if (weights && weights.length !== edges) {
    throw new InputError("its list of weights and its list of edges differ in length.");
  }
  return builder.finish(format);
}
