import { type Grid, placeOf, SHAPES } from "../../../../math/flood/grid.ts";
import { type Board, boardOf, LEVEL_LIMITS } from "../../../../math/flood/level.ts";
import { range } from "../../../../math/lists.ts";

export const USUAL_GRID: Grid = { shape: "triangles", rows: 21, columns: 10 };

/** The same painting on another grid. New cells copy the nearest old one. */
export function regridded({ grid: old, colours }: Board, grid: Grid): Board {
  const copied = range(grid.rows * grid.columns).map((cell) => {
    const [row, column] = placeOf(grid, cell);
    return colours[Math.min(row, old.rows - 1) * old.columns + Math.min(column, old.columns - 1)];
  });
  return boardOf(grid, copied);
}

export function GridForm({ grid, change }: { grid: Grid; change(grid: Grid): void }) {
  const set = (part: Partial<Grid>) => change({ ...grid, ...part });
  return (
    <div class="grid-form">
      <label>
        <small>Cells</small>
        <select
          value={grid.shape}
          onChange={(event) => set({ shape: SHAPES[event.currentTarget.selectedIndex] })}
        >
          {SHAPES.map((shape) => (
            <option key={shape}>{shape}</option>
          ))}
        </select>
      </label>
      {(["columns", "rows"] as const).map((side) => (
        <label key={side}>
          <small>{side}</small>
          <input
            type="number"
            required
            min={2}
            max={LEVEL_LIMITS.side}
            value={grid[side]}
            onChange={({ currentTarget: field }) =>
              field.reportValidity() && set({ [side]: field.valueAsNumber })
            }
          />
        </label>
      ))}
    </div>
  );
}
