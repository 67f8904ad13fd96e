import { useRef, useState } from "preact/hooks";
import { colourName } from "../../../../activities/flood/state.ts";
import { type Grid, placeOf } from "../../../../math/flood/grid.ts";
import type { Board } from "../../../../math/flood/level.ts";
import { BLANK, regionGraph } from "../../../../math/flood/regions.ts";
import { along, distance, type Point } from "../../../../math/geometry.ts";
import { range } from "../../../../math/lists.ts";
import { pointIn } from "../../../kit/pointer.ts";
import { useServices } from "../../../shell/services.ts";
import { cellUnder } from "../board.tsx";
import { BoardPicture, boardViewBox } from "../board-picture.tsx";
import { areaPath } from "../tiles.ts";

interface Props {
  readonly board: Board;
  /** `continuing` is true for all but the first cell of a stroke. */
  paint(cell: number, continuing: boolean): void;
  onKey(event: KeyboardEvent): void;
}

const ARROWS: Readonly<Record<string, readonly [down: number, across: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const SAMPLES_PER_CELL = 4;

/** The cells that a line enters. A quick hand crosses several between one event and the next. */
function cellsAlong(grid: Grid, from: Point, to: Point): number[] {
  const samples = Math.ceil(SAMPLES_PER_CELL * distance(from, to));
  const points = range(samples).map((i) => along(from, to, (i + 1) / samples));
  const first = cellUnder(grid, from);
  const cells = new Set(points.flatMap((point) => cellUnder(grid, point) ?? []));
  return [...cells].filter((cell) => cell !== first);
}

/** A board to paint on, by tapping, dragging or the keyboard. */
export function Easel({ board, paint, onKey }: Props) {
  const { grid, colours } = board;
  const { announce } = useServices();
  const svg = useRef<SVGSVGElement>(null);
  const brushAt = useRef<Point | undefined>(undefined);
  const [wanted, setCursor] = useState(0);
  const cursor = Math.min(wanted, board.order - 1);

  function beginStroke(event: PointerEvent): void {
    if (!svg.current || event.buttons !== 1) return;
    const point = pointIn(svg.current, event);
    const cell = cellUnder(grid, point);
    brushAt.current = cell === undefined ? undefined : point;
    if (cell === undefined) return;
    setCursor(cell);
    paint(cell, false);
  }

  function continueStroke(event: PointerEvent): void {
    if (event.buttons !== 1) brushAt.current = undefined;
    if (!svg.current || !brushAt.current) return;
    const point = pointIn(svg.current, event);
    for (const cell of cellsAlong(grid, brushAt.current, point)) {
      setCursor(cell);
      paint(cell, true);
    }
    brushAt.current = point;
  }

  function step([down, across]: readonly [number, number]): void {
    const [fromRow, fromColumn] = placeOf(grid, cursor);
    const row = Math.min(grid.rows - 1, Math.max(0, fromRow + down));
    const column = Math.min(grid.columns - 1, Math.max(0, fromColumn + across));
    const cell = row * grid.columns + column;
    setCursor(cell);
    const colour = colours[cell] === BLANK ? "blank" : colourName(colours[cell]);
    announce(`Row ${row + 1}, column ${column + 1}, ${colour}.`);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    const presses = event.key === "Enter" || event.key === " ";
    if (arrow) step(arrow);
    else if (presses) paint(cursor, false);
    else onKey(event);
    if (arrow || presses) event.preventDefault();
  }

  return (
    <div
      class="surface easel"
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it is painted with the arrow keys.
      tabIndex={0}
      aria-label="The board to paint. Arrows move, and Enter paints."
      onKeyDown={onKeyDown}
      onPointerDown={beginStroke}
      onPointerMove={continueStroke}
      onPointerUp={() => {
        brushAt.current = undefined;
      }}
    >
      <svg ref={svg} viewBox={boardViewBox(grid)} aria-hidden="true">
        <path class="ruling" d={areaPath(grid, range(board.order))} />
        <BoardPicture grid={grid} regions={regionGraph(board)} />
        <path class="outline cursor" d={areaPath(grid, [cursor])} />
      </svg>
    </div>
  );
}
