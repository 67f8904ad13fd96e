/** Mouse, pen and touch on a diagram: tapping any part, and dragging nodes. */
import type { TargetedPointerEvent, TargetedTouchEvent } from "preact";
import { useRef } from "preact/hooks";
import type { Part } from "../../../../math/adventure/game.ts";
import { distance, type Point } from "../../../../math/geometry.ts";
import { leastBy } from "../../../../math/lists.ts";
import { pointIn, TAP_SLOP, unitsPerPixel } from "../../../kit/pointer.ts";
import type { Scene, Wire } from "./scene.ts";

const REACH = { node: 8, wire: 14 };

function partAt({ boxes, wires }: Scene, point: Point): Part | undefined {
  const index = boxes.findLastIndex(
    ({ centre, halfWidth, halfHeight }) =>
      Math.abs(point[0] - centre[0]) <= halfWidth + REACH.node &&
      Math.abs(point[1] - centre[1]) <= halfHeight + REACH.node,
  );
  if (index >= 0) return { part: "node", index };
  const gap = ({ points }: Wire) => Math.min(...points.map((other) => distance(point, other)));
  const wire = leastBy(wires, gap);
  return wire && gap(wire) <= REACH.wire ? wire.part : undefined;
}

export interface Drag {
  readonly node: number;
  readonly to: Point;
}

interface Gestures {
  tap?(part: Part | undefined): void;
  /** Shows a drag, or with nothing, ends it. */
  drag(drag: Drag | undefined): void;
  /** Without it, nothing can be dragged. */
  drop?(drag: Drag): void;
}

export function useDiagramPointer(scene: Scene, { tap, drag, drop }: Gestures) {
  const press = useRef<{ part?: Part; from: Point; moved: boolean } | undefined>(undefined);
  type PointerEvent = TargetedPointerEvent<SVGSVGElement>;

  function dragOf(event: PointerEvent): Drag | undefined {
    const part = press.current?.part;
    if (!drop || part?.part !== "node") return undefined;
    return { node: part.index, to: pointIn(event.currentTarget, event) };
  }

  function release(): void {
    press.current = undefined;
    drag(undefined);
  }

  return {
    onPointerDown(event: PointerEvent): void {
      if (event.button !== 0 || !event.isPrimary) return;
      const from = pointIn(event.currentTarget, event);
      press.current = { part: partAt(scene, from), from, moved: false };
      event.currentTarget.setPointerCapture(event.pointerId);
    },

    onPointerMove(event: PointerEvent): void {
      const svg = event.currentTarget;
      const point = pointIn(svg, event);
      svg.style.cursor = tap && partAt(scene, point) ? "pointer" : "";
      if (!press.current || !event.isPrimary) return;
      press.current.moved ||= distance(press.current.from, point) > TAP_SLOP * unitsPerPixel(svg);
      if (press.current.moved) drag(dragOf(event));
    },

    onPointerUp(event: PointerEvent): void {
      if (!press.current || !event.isPrimary) return;
      const dragged = dragOf(event);
      if (!press.current.moved) tap?.(press.current.part);
      else if (dragged) drop?.(dragged);
      release();
    },

    onPointerCancel: release,

    /** A finger on a node drags it. Anywhere else it scrolls the page. */
    onTouchStart(event: TargetedTouchEvent<SVGSVGElement>): void {
      if (drop && press.current?.part?.part === "node") event.preventDefault();
    },
  };
}
