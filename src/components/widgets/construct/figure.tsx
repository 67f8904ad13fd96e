import { inWords } from "../../../activities/construct/conditions.ts";
import type { State } from "../../../activities/construct/state.ts";
import { GraphPicture } from "../../kit/graph/picture.tsx";
import type { FigureProps } from "../../widget.ts";

/** The conditions, and beneath them the graph so far, or room to draw one. */
export function Figure({ state: { conditions, sketch } }: FigureProps<unknown, unknown, State>) {
  return (
    <>
      <ul style="text-align: left">
        {conditions.map((condition) => (
          <li key={condition.name}>{inWords(condition)}</li>
        ))}
      </ul>
      {sketch.order > 0 ? <GraphPicture scene={sketch} /> : <div style="height: 10em" />}
    </>
  );
}
