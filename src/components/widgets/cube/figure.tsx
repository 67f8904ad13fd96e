import type { State } from "../../../activities/cube/state.ts";
import type { FigureProps } from "../../widget.ts";
import { painterFor } from "./paint.ts";
import { StillCube } from "./stage/still.tsx";

export function Figure({ state }: FigureProps<unknown, unknown, State>) {
  return (
    <div>
      <StillCube painting={painterFor(state, state.tint)(state.cube)} />
      {state.goal && state.words.length > 0 && <p>Goal words: {state.words.join(", ")}.</p>}
    </div>
  );
}
