/** Where a drawing is not plane, marked by shape as well as colour. */
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import {
  type Drawing,
  describeFault,
  type Fault,
  faults,
  faultsAt,
  involves,
} from "../../../math/graphs/drawing.ts";
import { count, list } from "../../../text/words.ts";
import type { Drag } from "./board-pointer.ts";
import { type Scene, vertexRadius } from "./picture.tsx";

/** More marks than this hide the graph, and slow a drag. */
const MOST_MARKS = 300;
const MOST_SPOKEN = 6;

/** It brings its own code to a board, so that boards which mark no faults need not load it. */
export interface FaultLayer {
  readonly found: readonly Fault[];
  draw(drawing: Drawing, drag?: Drag): ComponentChildren;
  speak(vertex: number): string;
}

export function faultLayer(scene: Scene): FaultLayer {
  const found = [...faults(scene, scene.positions)];
  return {
    found,
    draw: (drawing, drag) => (
      <FaultMarks scene={scene} found={found} drag={drag} drawing={drawing} />
    ),
    speak: (vertex) => speakFaults(found, scene.labels, vertex),
  };
}

export function useFaults(scene: Scene): FaultLayer {
  return useMemo(() => faultLayer(scene), [scene.edges, scene.positions, scene.labels]);
}

export function countFaults(found: readonly Fault[]): string {
  const crossings = found.filter(({ kind }) => kind === "crossing").length;
  const overlaps = found.length - crossings;
  if (overlaps === 0) return crossings === 0 ? "No crossings" : count(crossings, "crossing");
  return `${count(crossings, "crossing")}, ${count(overlaps, "overlap")}`;
}

/** What a screen reader says of the faults at one vertex. */
function speakFaults(found: readonly Fault[], labels: readonly string[], vertex: number): string {
  const own = found.filter((fault) => involves(fault, vertex));
  const spoken = own.slice(0, MOST_SPOKEN).map((fault) => describeFault(fault, labels));
  if (own.length > MOST_SPOKEN) spoken.push(`${own.length - MOST_SPOKEN} more`);
  return own.length === 0 ? "No crossing" : list(spoken);
}

interface Props {
  readonly scene: Scene;
  readonly found: readonly Fault[];
  readonly drag?: Drag;
  /** The positions, with the drag. */
  readonly drawing: Drawing;
}

function FaultMarks({ scene, found, drag, drawing }: Props) {
  const dragged = drag?.vertex;
  const still = useMemo(
    () =>
      (dragged === undefined ? found : found.filter((fault) => !involves(fault, dragged))).slice(
        0,
        MOST_MARKS,
      ),
    [found, dragged],
  );
  const moving = dragged === undefined ? [] : [...faultsAt(scene, drawing, dragged)];
  const size = vertexRadius(scene.order);
  const marks = [...moving, ...still].slice(0, MOST_MARKS).map(({ kind, at }) => {
    const [x, y] = at.map(Math.round);
    const r = Math.round(kind === "crossing" ? Math.max(7, size * 0.46) : size * 1.75);
    return { kind, path: `M${x} ${y - r}l${r} ${r} ${-r} ${r} ${-r} ${-r}z` };
  });
  const pathOf = (crossing: boolean) =>
    marks.map(({ kind, path }) => ((kind === "crossing") === crossing ? path : "")).join("");
  return (
    <>
      <path class="crossing" d={pathOf(true)} />
      <path class="overlap" d={pathOf(false)} />
    </>
  );
}
