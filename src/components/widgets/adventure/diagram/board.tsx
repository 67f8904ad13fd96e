/** The diagram in a widget: it fits the space, takes taps and drags, and can be read aloud. */
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { FURTHEST_CELL, type Game, type Part } from "../../../../math/adventure/game.ts";
import { structuralFaults } from "../../../../math/adventure/structure.ts";
import { allParts, partName } from "../../../../math/adventure/wording.ts";
import type { Point } from "../../../../math/geometry.ts";
import { cellAt, gridFor, isWide } from "./grid.ts";
import { INK } from "./inks.ts";
import { Legend } from "./legend.tsx";
import { outline } from "./node-shape.tsx";
import { type Marks, Picture, viewBox } from "./picture.tsx";
import { type Drag, useDiagramPointer } from "./pointer.ts";
import { sceneOf } from "./scene.ts";
import { centreOn, EM, useRoom } from "./viewport.ts";

interface Props {
  readonly game: Game;
  readonly asGraph: boolean;
  readonly marks?: Marks;
  /** Whether it is only there to be glanced at, and may be as small as it takes to fit. */
  readonly isPreview?: boolean;
  tap?(part: Part | undefined): void;
  move?(node: number, cell: Point): void;
}

const NARROW = 480;
/** Below this the labels would be hard to read, so a larger diagram scrolls instead. */
const LEAST_SCALE = 0.85;
const MOST_SCALE = 1.25;

export function Board({ game, asGraph, marks, isPreview, tap, move }: Props) {
  const frame = useRef<HTMLElement>(null);
  const [drag, setDrag] = useState<Drag>();
  const room = useRoom(frame);
  const grid = useMemo(
    () => gridFor(game, room, room[0] < NARROW && isWide(game)),
    [game, ...room],
  );
  const scene = useMemo(() => sceneOf(game, grid, asGraph), [game, grid, asGraph]);
  const faults = useMemo(() => structuralFaults(game), [game]);
  function drop({ node, to }: Drag): void {
    const cell = cellAt(to, grid);
    if (cell.every((place) => Math.abs(place) <= FURTHEST_CELL)) move?.(node, cell);
  }
  const pointer = useDiagramPointer(scene, { tap, drag: setDrag, drop: move && drop });
  const [width, height] = scene.size;
  const least = isPreview ? 0 : LEAST_SCALE;
  const style = {
    minWidth: `${width * least}px`,
    minHeight: `${height * least}px`,
    maxWidth: `${(width * MOST_SCALE) / EM}em`,
  };

  const followed = marks?.selected?.part === "node" ? marks.selected.index : marks?.token;
  useLayoutEffect(() => {
    if (frame.current && followed !== undefined) centreOn(frame.current, followed);
  }, [followed, grid]);

  return (
    <div class="map">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a large diagram scrolls, by keyboard too. */}
      <figure ref={frame} class="scroller" tabIndex={0} aria-label="The game">
        <svg class="diagram" aria-hidden="true" viewBox={viewBox(scene)} style={style} {...pointer}>
          <Picture game={game} scene={scene} marks={{ ...marks, faults }} />
          {drag && (
            <path
              d={outline(game.nodes[drag.node], scene.boxes[drag.node])}
              transform={`translate(${drag.to})`}
              fill={INK.accent}
              opacity="0.4"
            />
          )}
        </svg>
        <ul class="unseen">
          {allParts(game).map((part) => (
            <li key={`${part.part} ${part.index}`}>{partName(game, part)}</li>
          ))}
        </ul>
      </figure>
      <Legend game={game} />
    </div>
  );
}
