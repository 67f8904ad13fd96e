/** The keyboard on a graph board. One vertex has the focus at a time. */
import { useRef } from "preact/hooks";
import type { Point } from "../../../math/geometry.ts";
import { onBoard } from "../../../math/graphs/board.ts";
import { adjacency } from "../../../math/graphs/graph.ts";
import type { Drag, Gestures } from "./board-pointer.ts";
import { drawnVertices, type Scene } from "./picture.tsx";

const NUDGE = 30;
const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Keys typed within so many milliseconds of each other spell one name. */
const TYPING_PAUSE = 700;

function following(items: readonly number[], current: number, step: number): number | undefined {
  const index = items.indexOf(current);
  return items.at(index < 0 ? Math.min(0, step) : (index + step) % items.length);
}

export function useBoardKeys(
  scene: Scene,
  movable: boolean,
  gestures: Gestures,
  focus: (vertex: number) => void,
) {
  /** The vertex whose neighbours are being walked, and the one that the walk has reached. */
  const walk = useRef<{ hub: number; at: number } | undefined>(undefined);
  const typed = useRef({ text: "", time: 0 });
  const nudging = useRef<Drag | undefined>(undefined);

  function nudge(vertex: number, [dx, dy]: Point): void {
    const [x, y] = nudging.current?.to ?? scene.positions[vertex];
    nudging.current = { vertex, to: onBoard([x + dx * NUDGE, y + dy * NUDGE]) };
    gestures.drag(nudging.current);
  }

  function walkNeighbours(vertex: number, step: number): void {
    const hub = walk.current?.at === vertex ? walk.current.hub : vertex;
    const at = following(adjacency(scene)[hub] ?? [], vertex, step);
    if (at === undefined) return;
    walk.current = { hub, at };
    focus(at);
  }

  function jump(to: number | undefined): void {
    walk.current = undefined;
    if (to !== undefined) focus(to);
  }

  function spell(key: string, time: number): void {
    const name = (v: number) => scene.labels[v].toLowerCase();
    const find = (text: string) =>
      drawnVertices(scene).find((v) => name(v) === text) ??
      drawnVertices(scene).find((v) => name(v).startsWith(text));
    const longer = time - typed.current.time < TYPING_PAUSE ? typed.current.text + key : key;
    const text = find(longer) === undefined ? key : longer;
    typed.current = { text, time };
    jump(find(text));
  }

  /** Says whether the key meant anything. */
  function press({ key, shiftKey, timeStamp }: KeyboardEvent, vertex: number): boolean {
    const arrow = ARROWS[key];
    if (key.length > 1 || key === " ") typed.current.text = "";
    if (arrow && shiftKey && movable) nudge(vertex, arrow);
    else if (arrow?.[0]) jump(following(drawnVertices(scene), vertex, arrow[0]));
    else if (arrow) walkNeighbours(vertex, arrow[1]);
    else if (key === "Enter" || key === " ") {
      walk.current = undefined;
      gestures.tap({ vertex });
    } else if (key.length === 1) spell(key.toLowerCase(), timeStamp);
    else return false;
    return true;
  }

  /** Holding a key down makes one move, however far it goes. */
  function release(): void {
    if (nudging.current) gestures.drop(nudging.current);
    nudging.current = undefined;
  }

  return { press, release };
}
