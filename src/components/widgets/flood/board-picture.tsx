import { type Grid, gridSize, placeOf } from "../../../math/flood/grid.ts";
import type { RegionGraph } from "../../../math/flood/regions.ts";
import { fillColour, INK_ON_FILL } from "../../kit/palette.ts";
import { markPath, Numeral } from "./marks.tsx";
import { areaPath, borderPath, centreOf } from "./tiles.ts";

interface Props {
  readonly grid: Grid;
  readonly regions: RegionGraph;
  /** The numbers to write, by cell. */
  readonly numbers?: ReadonlyMap<number, number>;
}

export function boardViewBox(grid: Grid): string {
  const [width, height] = gridSize(grid);
  return `-0.1 -0.1 ${width + 0.2} ${height + 0.2}`;
}

/** A board as creased paper. It needs no style sheet. */
export function BoardPicture({ grid, regions, numbers }: Props) {
  const { members, colours } = regions;
  const catchesLight = (cell: number) => placeOf(grid, cell).reduce((a, b) => a + b) % 2 === 0;
  const marks = members.flatMap((cells, region) =>
    cells
      .filter((cell) => !numbers?.has(cell))
      .map((cell) => markPath(colours[region], centreOf(grid, cell), 0.085)),
  );
  const size = grid.shape === "squares" ? 0.56 : 0.46;
  return (
    <g>
      {members.map((cells, region) => (
        <path
          key={cells[0]}
          d={areaPath(grid, cells)}
          style={{ fill: fillColour(colours[region]) }}
        />
      ))}
      <path d={areaPath(grid, members.flat().filter(catchesLight))} fill="#fff" opacity="0.16" />
      <path d={marks.join("")} fill={INK_ON_FILL} opacity="0.3" />
      <path
        d={members.map((cells) => borderPath(grid, cells)).join("")}
        fill="none"
        stroke={INK_ON_FILL}
        stroke-width="0.035"
        stroke-linecap="round"
        opacity="0.75"
      />
      {[...(numbers ?? [])].map(([cell, value]) => (
        <Numeral key={cell} at={centreOf(grid, cell)} size={size} value={value} />
      ))}
    </g>
  );
}
