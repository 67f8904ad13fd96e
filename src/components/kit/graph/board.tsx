/** A graph that can be played on by mouse, touch and keyboard, and read by a screen reader. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { distance, type Point, samePoint } from "../../../math/geometry.ts";
import { onBoard } from "../../../math/graphs/board.ts";
import type { Drawing } from "../../../math/graphs/drawing.ts";
import { adjacency, type Edge } from "../../../math/graphs/graph.ts";
import { leastBy } from "../../../math/lists.ts";
import { list } from "../../../text/words.ts";
import { useBoardKeys } from "./board-keys.ts";
import {
  type Drag,
  type EdgeDistance,
  type Gestures,
  straightEdges,
  useBoardPointer,
} from "./board-pointer.ts";
import type { FaultLayer } from "./faults.tsx";
import { useGlide } from "./glide.ts";
import {
  drawnVertices,
  Edges,
  type Looks,
  pathThrough,
  type Scene,
  Vertex,
  VIEW_BOX,
  vertexRadius,
} from "./picture.tsx";
import { type Selection, selectedEdge, selectedVertex, type Target } from "./selection.ts";

/** Takes the place of straight edges. `NetworkBoard` has one, which simple graphs need not load. */
export interface EdgeLayer {
  readonly distance: EdgeDistance;
  draw(positions: Drawing): ComponentChildren;
  /** What a vertex is joined to, for a screen reader. */
  speak(vertex: number): string;
}

export interface BoardProps extends Looks {
  readonly label: string;
  readonly scene: Scene;
  readonly locked?: boolean;
  readonly selection?: Selection;
  /** Faults to mark, from `useFaults`. */
  readonly faults?: FaultLayer;
  /** Vertices that a hint points at. */
  readonly pointedAt?: readonly number[];
  /** Where a hint would have a vertex go. */
  readonly ghost?: Drag;
  /** For a view that shows in its own way which vertices are joined. */
  readonly hideEdges?: boolean;
  readonly layer?: EdgeLayer;
  /** The radius of a vertex, where the usual one would be too large. */
  readonly radius?: number;
  /** Drawn beneath the graph. */
  readonly children?: ComponentChildren;
  /** The vertex that this one has been contracted into. */
  joined?(vertex: number): number | undefined;
  /** Without it, a tap on an edge is a tap on the board behind. */
  onTapEdge?(edge: Edge, index: number): void;
  onTapVertex?(vertex: number): void;
  /** By default, the selected vertex moves there. */
  onTapPoint?(point: Point): void;
  onMove?(vertex: number, to: Point): void;
  /** A vertex was dragged on to another, and has gone back to its place. */
  onMerge?(edge: Edge): void;
  /** Sees each key before the board does, and says whether it has used it. */
  onKey?(key: string, vertex: number): boolean;
}

export function GraphBoard(props: BoardProps) {
  const { label, scene, locked, selection, faults, pointedAt, ghost, vertexLook, edgeLook } = props;
  const { layer } = props;
  const svg = useRef<SVGSVGElement>(null);
  const [drag, setDrag] = useState<Drag>();
  const [visited, setVisited] = useState(0);
  const neighbours = useMemo(() => adjacency(scene), [scene.order, scene.edges]);
  const size = props.radius ?? vertexRadius(scene.order);

  const atRest = drag ? { ...scene, positions: scene.positions.with(drag.vertex, drag.to) } : scene;
  const gliding = useGlide(scene, atRest, props.joined);
  const shown = gliding ?? atRest;
  const vertices = drawnVertices(scene);
  const current = vertices.includes(visited) ? visited : (props.joined?.(visited) ?? vertices[0]);

  function focus(vertex: number): void {
    setVisited(vertex);
    svg.current
      ?.querySelector<SVGElement>(`[data-vertex="${vertex}"]`)
      ?.focus({ preventScroll: true });
  }

  // The focus moves on from a vertex that has gone.
  const hadFocus = svg.current?.matches(":focus-within");
  useLayoutEffect(() => {
    if (hadFocus && !svg.current?.matches(":focus-within")) focus(current);
  });

  function mergeTarget({ vertex, to }: Drag): number | undefined {
    if (!props.onMerge) return undefined;
    const gap = (other: number) => distance(to, scene.positions[other]);
    // A vertex that lies against another can still be dragged away from it.
    const isNear = (other: number) =>
      gap(other) < Math.min(size * 1.5, distance(scene.positions[vertex], scene.positions[other]));
    return leastBy(vertices.filter(isNear), gap);
  }

  const gestures: Gestures = {
    tap(target) {
      if ("vertex" in target) focus(target.vertex);
      if (!locked) tap(props, target);
    },
    drag: setDrag,
    drop(dropped) {
      const { vertex, to } = dropped;
      const into = mergeTarget(dropped);
      setDrag(undefined);
      focus(into ?? vertex);
      if (into !== undefined) props.onMerge?.([vertex, into]);
      else if (!samePoint(to, scene.positions[vertex])) props.onMove?.(vertex, to);
    },
  };
  const movable = !locked && props.onMove !== undefined;
  const pointer = useBoardPointer(
    scene,
    layer?.distance ?? straightEdges(scene),
    movable,
    gestures,
  );
  const keys = useBoardKeys(scene, movable, gestures, focus);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || current === undefined) return;
    if ((!locked && props.onKey?.(event.key, current)) || keys.press(event, current)) {
      event.preventDefault();
    }
  }

  const spoken = useMemo(
    () => speakVertices(scene, neighbours, faults, layer),
    [scene.labels, neighbours, faults, layer],
  );
  const edge = selectedEdge(selection);
  const ringed = [selectedVertex(selection), drag && mergeTarget(drag)];

  return (
    <svg
      ref={svg}
      class={movable ? "board movable" : "board"}
      viewBox={VIEW_BOX}
      role="application"
      aria-roledescription="graph"
      aria-label={label}
      onKeyDown={onKeyDown}
      onKeyUp={keys.release}
      onFocusOut={keys.release}
      {...pointer}
    >
      {props.children}
      {edge && (
        <path
          class="chosen-edge"
          d={pathThrough(edge.map((v) => shown.positions[v]))}
          stroke-width={size * 0.8}
        />
      )}
      {layer?.draw(shown.positions)}
      {!layer && !props.hideEdges && (
        <Edges
          scene={shown}
          edgeLook={gliding?.edges === scene.edges || !gliding ? edgeLook : undefined}
        />
      )}
      {!gliding && faults?.draw(shown.positions, drag)}
      {ghost && <Ghost from={shown.positions[ghost.vertex]} to={ghost.to} size={size} />}
      {drawnVertices(shown).map((v) => {
        const look = vertexLook?.(v);
        return (
          <Vertex
            key={v}
            class="vertex"
            data-vertex={v}
            at={shown.positions[v]}
            size={size}
            name={shown.labels[v]}
            look={look}
            role="button"
            tabindex={v === current ? 0 : -1}
            aria-pressed={ringed[0] === v}
            aria-label={look?.says ? `${spoken[v]} ${look.says}.` : spoken[v]}
            onFocus={() => setVisited(v)}
          >
            {pointedAt?.includes(v) && <circle class="pointed-at" r={size * 1.9} />}
            <circle class={ringed.includes(v) ? "halo chosen" : "halo"} r={size * 1.55} />
          </Vertex>
        );
      })}
    </svg>
  );
}

function tap(
  { scene, selection, onTapVertex, onTapEdge, onTapPoint, onMove }: BoardProps,
  target: Target,
): void {
  const held = selectedVertex(selection);
  if ("vertex" in target) onTapVertex?.(target.vertex);
  else if (target.edge !== undefined && onTapEdge) onTapEdge(scene.edges[target.edge], target.edge);
  else if (onTapPoint) onTapPoint(onBoard(target.point));
  else if (held !== undefined) onMove?.(held, onBoard(target.point));
}

function speakVertices(
  scene: Scene,
  neighbours: readonly number[][],
  faults?: FaultLayer,
  layer?: EdgeLayer,
): string[] {
  const { labels } = scene;
  return neighbours.map((around, v) => {
    const joins =
      around.length > 0 ? `joined to ${list(around.map((u) => labels[u]))}` : "on its own";
    const crossings = faults ? ` ${faults.speak(v)}.` : "";
    return `${labels[v]}, ${layer?.speak(v) ?? joins}.${crossings}`;
  });
}

function Ghost({ from, to, size }: { from: Point; to: Point; size: number }) {
  return (
    <g class="ghost">
      <path d={pathThrough([from, to])} />
      <circle cx={to[0]} cy={to[1]} r={size} />
    </g>
  );
}
