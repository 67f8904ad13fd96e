/**
 * Isomorphism by individualising and refining. The vertices of both graphs are coloured together, each
 * again and again by its neighbours' colours, which any isomorphism must respect. Where a colour is still
 * shared, one vertex of it is tried against each candidate. Colours are hashes: a clash can only merge
 * two of them, which costs time and loses no isomorphism, and every map is checked before it is given.
 */
import type { Budget } from "../../budget.ts";
import { filled, groupBy, leastBy, range } from "../../lists.ts";
import { adjacency, type Edge, edgeKey, type Graph } from "../graph.ts";

/**
 * The image of each vertex under an isomorphism that has the `fixed` pairs, or null if there is none.
 * It gives nothing if the budget runs out.
 */
export function isomorphism(
  first: Graph,
  second: Graph,
  budget: Budget,
  fixed: readonly Edge[] = [],
): number[] | null | undefined {
  const { order } = first;
  if (order !== second.order || first.edges.length !== second.edges.length) return null;
  const neighbours = adjacency(sideBySide(first, second));
  const wanted = new Set(second.edges.map((edge) => edgeKey(order, edge)));

  function search(coarse: readonly number[]): number[] | null | undefined {
    if (!budget.spend(order + first.edges.length)) return undefined;
    const { colours, cells } = refined(neighbours, coarse);
    if (!cells) return null;

    const map = filled(order, 0);
    for (const cell of cells) {
      const half = cell.length / 2;
      for (let i = 0; i < half; i++) map[cell[i]] = cell[half + i] - order;
    }
    if (first.edges.every(([u, v]) => wanted.has(edgeKey(order, [map[u], map[v]])))) return map;

    const cell =
      leastBy(
        cells.filter(({ length }) => length > 2),
        ({ length }) => length,
      ) ?? [];
    const special = mixed(colours[cell[0]] + 1);
    for (const image of cell.slice(cell.length / 2)) {
      const found = search(colours.with(cell[0], special).with(image, special));
      if (found !== null) return found;
    }
    return null;
  }
  const start = filled(2 * order, 1);
  for (const [i, [vertex, image]] of fixed.entries()) start[vertex] = start[order + image] = 2 + i;
  return search(start);
}

function sideBySide(first: Graph, second: Graph): Graph {
  const shifted = second.edges.map(([u, v]): Edge => [u + first.order, v + first.order]);
  return { order: 2 * first.order, edges: [...first.edges, ...shifted] };
}

function mixed(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x45d9f3b);
  const twice = Math.imul(once ^ (once >>> 16), 0x45d9f3b);
  return twice ^ (twice >>> 16);
}

/** The vertices of each colour, once no colour splits. There are none if the two graphs differ in one. */
function refined(
  neighbours: readonly (readonly number[])[],
  start: readonly number[],
): { colours: readonly number[]; cells?: number[][] } {
  const half = start.length / 2;
  const isEven = (cell: number[]) =>
    cell[cell.length / 2 - 1] < half && cell[cell.length / 2] >= half;
  let [colours, count] = [start, 0];
  for (;;) {
    const shown = colours.map(mixed);
    colours = colours.map((own, v) =>
      mixed(neighbours[v].reduce((total, u) => (total + shown[u]) | 0, Math.imul(own, 31) + 1)),
    );
    const cells = [...groupBy(range(start.length), (v) => colours[v]).values()];
    if (!cells.every(isEven)) return { colours };
    if (cells.length <= count || cells.length === half) return { colours, cells };
    count = cells.length;
  }
}
