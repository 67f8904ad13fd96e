/** graph6 and sparse6, Brendan McKay's formats: a graph on a line, six bits to a character. */
import { errorOnLine } from "../../../text/input-error.ts";
import { count, quote } from "../../../text/words.ts";
import { range, sum } from "../../lists.ts";
import { countVertices, edgeKey, type Graph } from "../graph.ts";
import { checkLimit, NetworkBuilder, type Reading } from "./builder.ts";
import { contentLines, linesOf } from "./lines.ts";

const HEADER = /^>>(?:graph|sparse)6<</;
const BIAS = 63;
const LONG_ORDER = 63;

interface Code {
  readonly line: number;
  readonly sparse: boolean;
  readonly order: number;
  /** The characters that give the edges. */
  readonly body: string;
}

export function readGraph6(text: string): Reading[] {
  const lines = contentLines(linesOf(text));
  checkLimit("graphs", lines.length);
  const codes = lines.flatMap(({ line, text: content }) => {
    const code = content.trim().replace(HEADER, "");
    return code === "" ? [] : [split(code, line)];
  });
  checkLimit("vertices in all", sum(codes.map(({ order }) => order)));
  return codes.map((code) => {
    const builder = new NetworkBuilder();
    for (let v = 0; v < code.order; v++) builder.vertex(String(v));
    if (code.sparse) addSparseEdges(builder, code);
    else addDenseEdges(builder, code);
    return builder.finish("graph6");
  });
}

/** Whether the text begins with a header, with sparse6, or with graph6 of just the right length. */
export function isGraph6(text: string): boolean {
  const code = text.trimStart().split("\n", 1)[0].trim();
  if (HEADER.test(code) || /^:[?-~]+$/.test(code)) return true;
  const { order, start } = readOrder(code);
  const fits = /^[?-~]+$/.test(code) && code.length === start + bodyLength(order);
  // A title such as "Data" can be graph6 by chance, and so can edges such as AB, a line each.
  const arePairs = /^\s*(?:[A-Z]{2}\s+){2,}[A-Z]{2}\s*$/.test(
    text.slice(0, 1000).replace(/\s\S?$/, ""),
  );
  return fits && !arePairs && !/[^:?-~\s]|\S[ \t]+\S/.test(text);
}

export function writeGraph6({ order, edges }: Graph): string {
  const joined = new Set(edges.map((edge) => edgeKey(order, edge)));
  const bits = range(order).flatMap((v) => range(v).map((u) => joined.has(edgeKey(order, [u, v]))));
  const body = range(bodyLength(order)).map((i) =>
    range(6).reduce((digit, k) => 2 * digit + (bits[6 * i + k] ? 1 : 0), 0),
  );
  const head =
    order < LONG_ORDER ? [order] : [LONG_ORDER, order >> 12, (order >> 6) & 63, order & 63];
  return [...head, ...body].map((digit) => String.fromCharCode(BIAS + digit)).join("");
}

function bodyLength(order: number): number {
  return Math.ceil((order * (order - 1)) / 12);
}

function digitAt(code: string, index: number): number {
  return code.charCodeAt(index) - BIAS;
}

function bitAt(body: string, index: number): number {
  return (digitAt(body, Math.floor(index / 6)) >> (5 - (index % 6))) & 1;
}

/** The order takes one digit, or three after a marker, or six after two markers. */
function readOrder(code: string): { order: number; start: number } {
  if (digitAt(code, 0) !== LONG_ORDER) return { order: digitAt(code, 0), start: 1 };
  const [from, start] = digitAt(code, 1) === LONG_ORDER ? [2, 8] : [1, 4];
  const order = range(start - from).reduce((n, i) => 64 * n + (digitAt(code, from + i) || 0), 0);
  return { order, start };
}

function split(text: string, line: number): Code {
  const sparse = text.startsWith(":");
  const code = sparse ? text.slice(1) : text;
  const stray = /[^?-~]/u.exec(code);
  if (stray) throw errorOnLine(line, `${quote(stray[0])} cannot appear in graph6 or sparse6.`);
  const { order, start } = readOrder(code);
  if (code.length < start) throw errorOnLine(line, "it ends before it gives the graph’s size.");
  if (order === 0) throw errorOnLine(line, "this graph has no vertex.");
  checkLimit("vertices", order);
  const length = start + bodyLength(order);
  if (!sparse && code.length !== length) {
    const needed = `graph6 for ${countVertices(order)} takes ${count(length, "character")}`;
    throw errorOnLine(line, `${needed}, and this has ${code.length}.`);
  }
  return { line, sparse, order, body: code.slice(start) };
}

/** A bit for each pair, column by column of the adjacency matrix. */
function addDenseEdges(builder: NetworkBuilder, { order, body }: Code): void {
  let bit = 0;
  for (let v = 0; v < order; v++) {
    for (let u = 0; u < v; u++) if (bitAt(body, bit++)) builder.link(u, v);
  }
}

/**
 * Each record is a bit that advances the current vertex, and a number. A later vertex becomes the
 * current one, and any other is joined to it. Padding runs off the end of the vertices.
 */
function addSparseEdges(builder: NetworkBuilder, { line, order, body }: Code): void {
  const width = order === 1 ? 0 : (order - 1).toString(2).length;
  const bits = 6 * body.length;
  let current = 0;
  for (let bit = 0; bit + width < bits; bit += width + 1) {
    current += bitAt(body, bit);
    let other = 0;
    for (let i = 1; i <= width; i++) other = 2 * other + bitAt(body, bit + i);
    if (current >= order || other >= order) {
      if (bits - bit <= 6) return;
      throw errorOnLine(line, `this names a vertex beyond its ${countVertices(order)}.`);
    }
    if (other > current) current = other;
    else builder.link(other, current);
  }
}
