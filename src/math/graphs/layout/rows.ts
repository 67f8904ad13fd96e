import type { Point } from "../../geometry.ts";
import { groupBy, range, sum } from "../../lists.ts";
import { BOARD, onBoard } from "../board.ts";
import type { Drawing } from "../drawing.ts";
import { adjacency, type Graph } from "../graph.ts";

const WIDEST = { gap: 260, rise: 480 };

/**
 * Vertices in rows, with row 0 at the foot. In each of the `sweeps`, a row at a time is put in the
 * order of its vertices' neighbours, which takes out most crossings.
 */
export function inRows(graph: Graph, rowOf: readonly number[], sweeps: number): Drawing {
  const neighbours = adjacency(graph);
  const rows = [...groupBy(range(graph.order), (v) => rowOf[v])].sort(([a], [b]) => a - b);
  const across = rowOf.map(() => 0);
  const pull = (v: number) =>
    sum(neighbours[v].map((u) => across[u])) / (neighbours[v].length || 1);

  for (const sweep of range(sweeps + 1)) {
    for (const [, row] of rows) {
      if (sweep > 0) row.sort((u, v) => pull(u) - pull(v));
      const gap = Math.min(WIDEST.gap, (BOARD.width - 2 * BOARD.margin) / (row.length - 1));
      for (const [i, v] of row.entries()) across[v] = gap * (i - (row.length - 1) / 2);
    }
  }
  const top = Math.max(...rowOf);
  const rise = Math.min(WIDEST.rise, (BOARD.height - 2 * BOARD.margin) / top);
  const place = (v: number): Point => [
    BOARD.width / 2 + across[v],
    BOARD.height / 2 + rise * (top / 2 - rowOf[v]),
  ];
  return range(graph.order).map((v) => onBoard(place(v)));
}
