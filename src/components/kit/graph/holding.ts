import { useState } from "preact/hooks";
import type { Point } from "../../../math/geometry.ts";
import type { BoardProps } from "./board.tsx";

/** Lets a vertex be moved without dragging: tap it, and then the place for it. */
export function useHolding(
  move: (vertex: number, to: Point) => void,
): Pick<BoardProps, "selection" | "onTapVertex" | "onMove"> {
  const [held, setHeld] = useState<number>();
  return {
    selection: held === undefined ? undefined : { vertex: held },
    onTapVertex: (vertex) => setHeld(vertex === held ? undefined : vertex),
    onMove(vertex, to) {
      setHeld(undefined);
      move(vertex, to);
    },
  };
}
