import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { State } from "../../../activities/flood/state.ts";
import { cornersOf, type Grid } from "../../../math/flood/grid.ts";
import { alikeNeighbours } from "../../../math/flood/regions.ts";
import { isInside, type Point } from "../../../math/geometry.ts";
import { breadthFirst } from "../../../math/graphs/search.ts";
import { range } from "../../../math/lists.ts";
import { fillColour } from "../../kit/palette.ts";
import { pointIn } from "../../kit/pointer.ts";
import { BoardPicture, boardViewBox } from "./board-picture.tsx";
import { boardNumbers } from "./scene.ts";
import { type Hand, Surface } from "./surface.tsx";
import { areaPath, borderPath, centreOf } from "./tiles.ts";

const SPREAD_MILLISECONDS = 420;

interface Props {
  readonly grid: Grid;
  readonly state: State;
  readonly hand: Hand;
  /** Drawn over the board. */
  readonly children?: ComponentChildren;
}

export function cellUnder(grid: Grid, point: Point): number | undefined {
  return range(grid.rows * grid.columns).find((cell) => isInside(point, cornersOf(grid, cell)));
}

/** The old colour, which fades from each layer of a breadth-first search in turn. */
function Spread({ grid, before, from }: { grid: Grid; before: State; from: number }) {
  const layers: number[][] = [];
  for (const [cell, depth] of breadthFirst(alikeNeighbours(before.cells), from).depth) {
    layers[depth] ??= [];
    layers[depth].push(cell);
  }
  return (
    <g class="spread" style={{ fill: fillColour(before.cells.colours[from]) }}>
      {layers.map((cells, depth) => (
        <path
          key={depth}
          d={areaPath(grid, cells)}
          style={{ animationDelay: `${(SPREAD_MILLISECONDS * depth) / layers.length}ms` }}
        />
      ))}
    </g>
  );
}

export function Board({ grid, state, hand, children }: Props) {
  const { regions, moves } = state;
  const drawn = useRef(state);

  const { picture, targets } = useMemo(() => {
    const before = drawn.current;
    drawn.current = state;
    const numbers = boardNumbers(state);
    const isNumbered = !children && regions.order > 1;
    const played = moves.length === before.moves.length + 1 ? moves.at(-1) : undefined;
    return {
      picture: (
        <>
          <BoardPicture grid={grid} regions={regions} numbers={isNumbered ? numbers : undefined} />
          {played && <Spread key={moves.length} grid={grid} before={before} from={played[0]} />}
        </>
      ),
      targets: [...numbers].map(([cell, number], region) => ({
        cell,
        number,
        centre: centreOf(grid, cell),
        area: areaPath(grid, regions.members[region]),
        border: borderPath(grid, regions.members[region]),
      })),
    };
  }, [state, !children]);

  return (
    <Surface
      label="The board"
      viewBox={boardViewBox(grid)}
      graph={regions}
      targets={targets}
      targetOf={regions.regionOf}
      hand={hand}
      cellAt={(event, svg) => (event.detail > 0 ? cellUnder(grid, pointIn(svg, event)) : undefined)}
    >
      {picture}
      {children}
    </Surface>
  );
}
