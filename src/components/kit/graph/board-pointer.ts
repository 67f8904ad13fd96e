/** Mouse, pen and touch on a graph board: tapping anything, and dragging vertices. */
import type { TargetedPointerEvent, TargetedTouchEvent } from "preact";
import { useRef } from "preact/hooks";
import { distance, distanceToSegment, type Point } from "../../../math/geometry.ts";
import { onBoard } from "../../../math/graphs/board.ts";
import { leastBy } from "../../../math/lists.ts";
import { pointIn, TAP_SLOP, unitsPerPixel } from "../pointer.ts";
import { drawnVertices, type Scene, vertexRadius } from "./picture.tsx";
import type { Target } from "./selection.ts";

/** How far from a thing's middle it can be hit, in pixels. */
const REACH = { finger: { vertex: 22, edge: 14 }, mouse: { vertex: 10, edge: 7 } };

/** A vertex on its way somewhere. */
export interface Drag {
  readonly vertex: number;
  readonly to: Point;
}

export interface Gestures {
  tap(target: Target): void;
  /** Shows a drag, or with nothing, abandons it. */
  drag(drag: Drag | undefined): void;
  drop(drag: Drag): void;
}

interface Press {
  readonly pointer: number;
  readonly target: Target;
  readonly from: Point;
  moved: boolean;
}

/** How far a point is from the edge with this number. */
export type EdgeDistance = (point: Point, edge: number) => number;

export function straightEdges({ edges, positions }: Scene): EdgeDistance {
  return (point, edge) =>
    distanceToSegment(point, positions[edges[edge][0]], positions[edges[edge][1]]);
}

function targetAt(
  svg: SVGSVGElement,
  scene: Scene,
  edgeDistance: EdgeDistance,
  point: Point,
  byFinger: boolean,
): Target {
  const { positions } = scene;
  const reach = byFinger ? REACH.finger : REACH.mouse;
  const pixel = unitsPerPixel(svg);

  const toVertex = (v: number) => distance(point, positions[v]);
  const vertex = leastBy(drawnVertices(scene).toReversed(), toVertex);
  const vertexReach = Math.max(vertexRadius(scene.order) * 1.2, reach.vertex * pixel);
  if (vertex !== undefined && toVertex(vertex) <= vertexReach) return { vertex };

  const toEdge = (edge: number) => edgeDistance(point, edge);
  const edge = leastBy(scene.edges.keys(), toEdge);
  return edge !== undefined && toEdge(edge) <= reach.edge * pixel ? { edge, point } : { point };
}

export function useBoardPointer(
  scene: Scene,
  edgeDistance: EdgeDistance,
  movable: boolean,
  gestures: Gestures,
) {
  const press = useRef<Press | undefined>(undefined);
  type PointerEvent = TargetedPointerEvent<SVGSVGElement>;

  /** The vertex keeps its offset from the pointer, so that it does not jump when it is picked up. */
  function dragOf(event: PointerEvent, { target, from }: Press): Drag | undefined {
    if (!movable || !("vertex" in target)) return undefined;
    const [x, y] = pointIn(event.currentTarget, event);
    const [left, top] = scene.positions[target.vertex];
    return { vertex: target.vertex, to: onBoard([left + x - from[0], top + y - from[1]]) };
  }

  const own = (event: PointerEvent) =>
    press.current?.pointer === event.pointerId ? press.current : undefined;

  return {
    onPointerDown(event: PointerEvent): void {
      if (event.button !== 0 || !event.isPrimary) return;
      const svg = event.currentTarget;
      const from = pointIn(svg, event);
      const target = targetAt(svg, scene, edgeDistance, from, event.pointerType === "touch");
      press.current = { pointer: event.pointerId, target, from, moved: false };
      svg.setPointerCapture(event.pointerId);
    },

    onPointerMove(event: PointerEvent): void {
      const current = own(event);
      if (!current) return;
      const svg = event.currentTarget;
      current.moved ||= distance(current.from, pointIn(svg, event)) > TAP_SLOP * unitsPerPixel(svg);
      if (current.moved) gestures.drag(dragOf(event, current));
    },

    onPointerUp(event: PointerEvent): void {
      const current = own(event);
      if (!current) return;
      press.current = undefined;
      const drag = dragOf(event, current);
      if (!current.moved) gestures.tap(current.target);
      else if (drag) gestures.drop(drag);
    },

    onPointerCancel(event: PointerEvent): void {
      if (!own(event)) return;
      press.current = undefined;
      gestures.drag(undefined);
    },

    /** A finger on a vertex drags it. Anywhere else it scrolls the page. */
    onTouchStart(event: TargetedTouchEvent<SVGSVGElement>): void {
      if (movable && press.current && "vertex" in press.current.target) event.preventDefault();
    },

    /** The click that follows a tap would take the focus from a field that the tap has opened. */
    onTouchEnd(event: TargetedTouchEvent<SVGSVGElement>): void {
      if (event.cancelable) event.preventDefault();
    },
  };
}
