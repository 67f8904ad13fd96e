/** The cube that can be turned, beside its net. The activity and the sandbox share it. */
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Cube, destination, spin, turned } from "../../../../math/cube/cube.ts";
import { quartersOf, type Turn } from "../../../../math/cube/turns.ts";
import { Button } from "../../../kit/button.tsx";
import { HOME, moved } from "./camera.ts";
import { type Chase, useChase } from "./chase.ts";
import { type Gestures, useGestures } from "./gestures.ts";
import { NET_BOX, Net } from "./net.tsx";
import type { Painter, Painting } from "./painting.ts";
import { describeFaces, HOW_FACES_ARE_READ } from "./reading.ts";
import { SOLID_BOX, Solid, type Swing } from "./solid.tsx";

/** In quarter turns. */
const LOOK_STEP = 1 / 6;
const ADVISING_LEAN = 0.1;

const ARROWS: Readonly<Record<string, readonly [round: number, up: number]>> = {
  ArrowLeft: [LOOK_STEP, 0],
  ArrowRight: [-LOOK_STEP, 0],
  ArrowUp: [0, -LOOK_STEP],
  ArrowDown: [0, LOOK_STEP],
};

interface Props {
  readonly start: Cube;
  readonly turns: readonly Turn[];
  readonly paint: Painter;
  readonly locked?: boolean;
  /** A turn to suggest, by leaning its layer. */
  readonly advised?: Turn;
  /** Sits in the empty corner of the net. */
  readonly children?: ComponentChildren;
  turn(turn: Turn): void;
}

/** Part of the way through a turn. Letters that end some other way up swivel as they go. */
function paintMidTurn(cube: Cube, swing: Chase["swing"], paint: Painter): Painting {
  const before = paint(cube);
  if (!swing) return before;
  const after = paint(turned(cube, [swing.turn]));
  const tiles = before.tiles.map((tile, place) => {
    const to = destination(place, swing.turn);
    const gap = after.tiles[to].lean - tile.lean - spin(place, to);
    const shortestWay = gap - 4 * Math.round(gap / 4);
    return { ...tile, lean: tile.lean + shortestWay * swing.share };
  });
  return { ...before, tiles };
}

export function Stage({ start, turns, paint, locked, advised, children, turn }: Props) {
  const [camera, setCamera] = useState(HOME);
  const [held, hold] = useState<Swing>();
  const [{ shown, swing }, carryOnFrom] = useChase(turns);
  const shownCube = useMemo(() => turned(start, shown), [start, shown]);
  const painting = useMemo(() => paint(turned(start, turns)), [paint, start, turns]);
  const advice = advised && {
    turn: advised,
    quarters: ADVISING_LEAN * Math.sign(quartersOf(advised)),
  };

  const gestures: Gestures = {
    hold,
    look: (round, up) => setCamera((from) => moved(from, round, up)),
    release(chosen, from) {
      carryOnFrom(from);
      turn(chosen);
    },
  };
  const onSolid = useGestures(!locked, gestures);
  const onNet = useGestures(!locked, { ...gestures, look() {} });

  function lookByKey(event: KeyboardEvent): void {
    if (!Object.hasOwn(ARROWS, event.key) || event.altKey || event.metaKey) return;
    event.preventDefault();
    gestures.look(...ARROWS[event.key]);
  }

  return (
    <div class={locked ? "cube-stage locked" : "cube-stage"} data-turning={swing && ""}>
      <div class="solid">
        <svg
          viewBox={SOLID_BOX}
          role="application"
          aria-label="The cube. Press U, D, L, R, F or B to turn a face, with Shift for anticlockwise."
          tabindex={0}
          onKeyDown={lookByKey}
          {...onSolid}
        >
          <Solid
            painting={paintMidTurn(shownCube, swing, paint)}
            camera={camera}
            swing={swing ?? held ?? advice}
          />
        </svg>
        <div class="under-solid">
          {camera === HOME ? (
            <small>
              {locked ? "Drag" : "Drag a sticker to turn it, or the background"} to look around.
            </small>
          ) : (
            <Button
              look="quiet"
              icon="reset"
              label="Reset the view"
              onClick={() => setCamera(HOME)}
            />
          )}
        </div>
      </div>
      <div class="net">
        <svg viewBox={NET_BOX} aria-hidden="true" {...onNet}>
          <Net painting={painting} />
        </svg>
        {children}
      </div>
      <div class="unseen">
        <p>{HOW_FACES_ARE_READ}</p>
        <ul aria-label="The faces">
          {describeFaces(painting).map((sentence, face) => (
            <li key={face}>{sentence}</li>
          ))}
        </ul>
      </div>
    </div>
  );
}
