/** Lists of neighbours, whatever they were written in, and the kinds that are only rows of cells. */
import { errorOnLine, InputError } from "../../../text/input-error.ts";
import { sum } from "../../lists.ts";
import { checkLimit, NetworkBuilder, type Reading } from "./builder.ts";
import type { Format } from "./format.ts";
import { areDistinct, isComment, isNumber, isWhole, type Line } from "./lines.ts";
import type { Row } from "./rows.ts";
import type { Offer } from "./settle.ts";

export interface Neighbour {
  readonly name: string;
  readonly weight?: string;
}

export interface Neighbourhood {
  readonly vertex: string;
  readonly neighbours: readonly Neighbour[];
}

export const named = (names: readonly string[]): Neighbour[] => names.map((name) => ({ name }));

export function readNeighbourhoods(
  lists: readonly Neighbourhood[],
  { format = "neighbours" as Format, arrow = false, notices = [] as readonly string[] } = {},
): Reading {
  const builder = new NetworkBuilder("lists");
  for (const notice of notices) builder.note(notice);
  for (const { vertex } of lists) builder.vertex(vertex);
  for (const { vertex, neighbours } of lists) {
    for (const { name, weight } of neighbours) builder.join(vertex, name, { arrow, weight });
  }
  return builder.finish(format);
}

/** Whether every name heads one list, and none is its own neighbour. */
export function areClosed(lists: readonly Neighbourhood[]): boolean {
  const heads = new Set(lists.map(({ vertex }) => vertex));
  const isClosed = ({ vertex, neighbours }: Neighbourhood) =>
    neighbours.every(({ name }) => name !== vertex && heads.has(name));
  return heads.size === lists.length && lists.every(isClosed);
}

/** Whether, besides, every edge is given from both its ends. */
export function areMutual(lists: readonly Neighbourhood[]): boolean {
  if (!areClosed(lists)) return false;
  const sets = new Map(
    lists.map((one) => [one.vertex, new Set(one.neighbours.map((v) => v.name))]),
  );
  return lists.every(({ vertex, neighbours }) =>
    neighbours.every(({ name }) => sets.get(name)?.has(vertex)),
  );
}

/** Lists that belong to the vertices by their places, which count from 0 unless they cannot. */
export function byPlace(lists: readonly (readonly Neighbour[])[]): Neighbourhood[] {
  const first = lists.some((list) => list.some(({ name }) => name === String(lists.length)))
    ? 1
    : 0;
  return lists.map((neighbours, v) => ({ vertex: String(first + v), neighbours }));
}

/** NetworkX's multiline list: a vertex and its degree, and then a line for each neighbour. */
export function multilineOffer(rows: readonly Row[]): Offer {
  const lists: Neighbourhood[] = [];
  let at = 0;
  let bare = true;
  while (at < rows.length) {
    const [vertex, degree = "", ...rest] = rows[at].cells;
    const below = rows.slice(at + 1, at + 1 + Number(degree));
    const isNeighbour = ({ cells }: Row) => cells.length <= 2 && isNumber(cells[1] ?? "0");
    const isHead = isWhole(degree) && rest.length === 0 && below.length === Number(degree);
    if (!isHead || !below.every(isNeighbour)) break;
    const neighbours = below.map(({ cells, after }) => ({
      name: cells[0],
      weight: after?.weight ?? cells[1],
    }));
    lists.push({ vertex, neighbours });
    bare &&= below.every(({ cells }) => cells.length === 1);
    at += 1 + below.length;
  }
  const whole = at === rows.length && lists.length > 1 && lists.length < rows.length;
  return {
    format: "multiline",
    fits: whole && (bare ? areDistinct(lists.map(({ vertex }) => vertex)) : areClosed(lists)),
    read() {
      if (at === rows.length) return readNeighbourhoods(lists, { format: "multiline" });
      throw errorOnLine(
        rows[at].line,
        "write a vertex and its degree, with that many lines below.",
      );
    },
  };
}

/** METIS: the counts and what is weighted, then a line for each vertex, which may be blank. */
export function metisOffer(source: readonly Line[], [top]: readonly Row[]): Offer {
  const [order, size, code = 0, loads = 1] = top.cells.map(Number);
  const isHeader = top.cells.length > 1 && top.cells.length < 5 && top.cells.every(isWhole);
  const has = (digit: number) => Math.floor(code / digit) % 10 === 1;
  const skipped = (has(100) ? 1 : 0) + (has(10) ? loads : 0);
  const lists = (lines: readonly Line[]) =>
    lines.map(({ text }, v) => {
      const cells = (text.match(/\S+/g) ?? []).slice(skipped);
      const weighted = cells.flatMap((name, i) => (i % 2 ? [] : [{ name, weight: cells[i + 1] }]));
      return { vertex: String(v + 1), neighbours: has(1) ? weighted : named(cells) };
    });

  const below = isHeader ? source.filter((line) => line.line > top.line && !isComment(line)) : [];
  const written = below.filter(({ text }) => text.trim() !== "");
  const body = written.length === order ? written : below.slice(0, order);
  const found =
    body.length === order && written.every(({ line }) => line <= body[order - 1]?.line)
      ? lists(body)
      : [];
  const degrees = sum(found.map(({ neighbours }) => neighbours.length));
  const fits = found.length > 0 && degrees === 2 * size && areMutual(found);
  return {
    format: "metis",
    fits,
    read() {
      if (isHeader) checkLimit("vertices", order);
      if (fits) return readNeighbourhoods(found, { format: "metis" });
      throw new InputError(
        "a METIS file counts its vertices and edges, then has a line for each vertex, and gives each edge from both ends.",
      );
    },
  };
}
