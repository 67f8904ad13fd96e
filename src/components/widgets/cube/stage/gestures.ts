/** Mouse, pen and touch: dragging a sticker turns its layer, and dragging the background looks round. */
import type { TargetedPointerEvent } from "preact";
import { useRef } from "preact/hooks";
import { CENTRES, crossProduct, dot, FACES, faceOf } from "../../../../math/cube/geometry.ts";
import { letterOf, type Turn, turnOf } from "../../../../math/cube/turns.ts";
import { TAP_SLOP } from "../../../kit/pointer.ts";
import type { Swing } from "./solid.tsx";
import { TILE } from "./tile.tsx";

/** A drag shorter than this many pixels turns nothing, however small the cube is drawn. */
const SHORTEST_DRAG = 3 * TAP_SLOP;
const QUARTER_TURN_DRAG = 1.9 * TILE;
const PIXELS_TO_LOOK_A_QUARTER = 160;

/** A layer let go beyond this share of a quarter turn goes on, and otherwise falls back. */
const TIPPING_POINT = 0.25;

export interface Gestures {
  /** Shows a layer in the hand, or with nothing, lets it fall back. */
  hold(swing: Swing | undefined): void;
  release(turn: Turn, from: Swing): void;
  look(round: number, up: number): void;
}

type Direction = "right" | "down";
type Pointing = TargetedPointerEvent<SVGSVGElement>;

interface Press {
  readonly pointer: number;
  readonly from: DOMPoint;
  /** The sticker under the pointer, with the map from the screen to its own units. */
  readonly tile?: { readonly place: number; readonly fromScreen: DOMMatrix };
  last: DOMPoint;
  direction?: Direction;
}

/** What sliding a sticker along its face does to the layer that it slides with. */
function swingOf(place: number, direction: Direction, distance: number): Swing {
  const face = FACES[faceOf(place)];
  const axis = face[direction === "right" ? "down" : "right"];
  const [layer] = FACES.filter(
    ({ normal }) => dot(normal, axis) !== 0 && dot(normal, CENTRES[place]) > 0,
  );
  const sense = dot(crossProduct(face.normal, layer.normal), face[direction]);
  const quarters = Math.max(-2, Math.min(2, (sense * distance) / QUARTER_TURN_DRAG));
  return { turn: layer.letter, quarters };
}

function tileUnder({ target }: Event): SVGGElement | null {
  return (target as Element).closest<SVGGElement>("[data-place]");
}

const pointOf = ({ clientX, clientY }: Pointing) => new DOMPoint(clientX, clientY);

const travel = ({ from, last }: Press) => Math.hypot(last.x - from.x, last.y - from.y);

/** The first clear movement chooses the layer, which then stays in the hand. */
function follow(press: Press): Swing | undefined {
  if (!press.tile || (!press.direction && travel(press) <= TAP_SLOP)) return undefined;
  const { place, fromScreen } = press.tile;
  const [from, to] = [press.from, press.last].map((point) => point.matrixTransform(fromScreen));
  const slid = { right: to.x - from.x, down: to.y - from.y };
  if (!press.direction || travel(press) < SHORTEST_DRAG) {
    press.direction = Math.abs(slid.right) > Math.abs(slid.down) ? "right" : "down";
  }
  return swingOf(place, press.direction, slid[press.direction]);
}

/** Handlers for an SVG of tiles. Where nothing can turn, every drag looks round. */
export function useGestures(canTurn: boolean, gestures: Gestures) {
  const current = useRef<Press | undefined>(undefined);
  const own = (event: Pointing) =>
    current.current?.pointer === event.pointerId ? current.current : undefined;

  function drop(event: Pointing): void {
    if (!own(event)) return;
    current.current = undefined;
    gestures.hold(undefined);
  }

  return {
    onPointerDown(event: Pointing): void {
      if (event.button !== 0 || !event.isPrimary) return;
      const shape = canTurn ? tileUnder(event) : null;
      const fromScreen = shape?.getScreenCTM()?.inverse();
      const tile = fromScreen && { place: Number(shape?.dataset.place), fromScreen };
      const from = pointOf(event);
      current.current = { pointer: event.pointerId, from, last: from, tile };
      event.currentTarget.setPointerCapture(event.pointerId);
    },

    onPointerMove(event: Pointing): void {
      const press = own(event);
      if (!press) return;
      const [before, now] = [press.last, pointOf(event)];
      press.last = now;
      if (press.tile) gestures.hold(follow(press));
      else {
        const [round, up] = [before.x - now.x, now.y - before.y];
        gestures.look(round / PIXELS_TO_LOOK_A_QUARTER, up / PIXELS_TO_LOOK_A_QUARTER);
      }
    },

    onPointerUp(event: Pointing): void {
      const press = own(event);
      const swing = press && travel(press) >= SHORTEST_DRAG ? follow(press) : undefined;
      drop(event);
      if (!swing || Math.abs(swing.quarters) < TIPPING_POINT) return;
      const quarters =
        Math.sign(swing.quarters) * Math.max(1, Math.round(Math.abs(swing.quarters)));
      gestures.release(turnOf(letterOf(swing.turn), quarters), swing);
    },

    onPointerCancel: drop,

    /** A finger on a sticker turns it. On the background it can still scroll the page. */
    onTouchStart(event: TouchEvent): void {
      if (canTurn && tileUnder(event)) event.preventDefault();
    },
  };
}
