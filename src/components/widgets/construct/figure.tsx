import { inWords } from "../../../activities/construct/conditions.ts";
import type { State } from "../../../activities/construct/state.ts";
import { GraphPicture } from "../../kit/graph/picture.tsx";
import type { FigureProps } from "../../widget.ts";

/** The conditions, and beneath them the graph so far, or room to draw one. */
export function Figure({
  state: { conditions, sketch, found },
}: FigureProps<unknown, unknown, State>) {
  const drawings = found.length > 0 ? found : [sketch].filter(({ order }) => order > 0);
  return (
    <>
      <ul style="text-align: left">
        {conditions.map((condition) => (
          <li key={condition.name}>{inWords(condition)}</li>
        ))}
      </ul>
      {drawings.map((drawing, i) => (
        <GraphPicture key={i} scene={drawing} />
      ))}
      {drawings.length === 0 && <div style="height: 10em" />}
    </>
  );
}
