import type { ComponentChildren } from "preact";
import { Board } from "../board.tsx";
import { Graph } from "../graph.tsx";
import type { LessonProps } from "./lesson-props.ts";

interface Props extends Pick<LessonProps, "state" | "start" | "hand"> {
  readonly overlay?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A lesson beside the board, or beside the graph where there is no board. */
export function Beside({ state, start, hand, overlay, children }: Props) {
  const { grid } = state.level;
  return (
    <div class="pair">
      {grid ? (
        <Board grid={grid} state={state} hand={hand}>
          {overlay}
        </Board>
      ) : (
        <Graph state={state} start={start} hand={hand}>
          {overlay}
        </Graph>
      )}
      <div class="lesson">{children}</div>
    </div>
  );
}
