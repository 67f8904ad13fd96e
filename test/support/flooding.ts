import fc from "fast-check";
import { graphs } from "./graphs.ts";

/** Breadth-first search through positions, with none of the code under test. */
export function plainOptimum({ colours, edges }) {
  const palette = [...new Set(colours)];
  const depths = new Map([[colours.join(""), 0]]);
  for (const [position, depth] of depths) {
    if (new Set(position).size === 1) return depth;
    const tried = new Set();
    for (const start of colours.keys()) {
      if (tried.has(start)) continue;
      const region = new Set([start]);
      for (const v of region) {
        for (const [a, b] of edges) {
          if ((a === v || b === v) && position[a] === position[b]) region.add(a).add(b);
        }
      }
      for (const v of region) tried.add(v);
      for (const colour of palette) {
        const next = [...position].map((old, v) => (region.has(v) ? colour : old)).join("");
        if (!depths.has(next)) depths.set(next, depth + 1);
      }
    }
  }
}

export const levels = graphs(8).chain((graph) =>
  fc
    .array(fc.nat(3), { minLength: graph.order, maxLength: graph.order })
    .map((colours) => ({ ...graph, colours })),
);

const PAPERS = [
  [200, 60, 50],
  [40, 110, 170],
  [235, 200, 110],
  [60, 60, 55],
];

/**
 * The pixels of a board of triangles, with none of the code under test. `cells` has a list of
 * colours for each row, and a column is `across` pixels wide.
 */
export function drawTriangles(
  cells,
  { across = 30, firstPointsLeft = false, margin = 0, bar = 0, grain = () => 0 } = {},
) {
  const down = across / Math.sqrt(3);
  const [wide, tall] = [cells[0].length * across, Math.round((cells.length - 1) * down)];
  function colourAt(x, y) {
    if (x < 0 || y < 0 || x >= wide || y >= tall + bar) return [255, 255, 255];
    if (y >= tall) return [120, 200, 130];
    const [column, above] = [Math.floor(x / across), Math.floor(y / down)];
    const pointsRight = ((above + column) % 2 === 0) !== firstPointsLeft;
    const fromTip = pointsRight ? column + 1 - x / across : x / across - column;
    const row = y / down - above < fromTip ? above : above + 1;
    return PAPERS[cells[Math.min(row, cells.length - 1)][column]].map((part) => part + grain());
  }
  const [width, height] = [wide + 2 * margin, tall + bar + 2 * margin];
  const data = new Uint8ClampedArray(4 * width * height);
  for (let i = 0; i < width * height; i++) {
    const [x, y] = [(i % width) + 0.5 - margin, Math.floor(i / width) + 0.5 - margin];
    data.set([...colourAt(x, y), 255], 4 * i);
  }
  return { width, height, data };
}
