import type { Inputs, Options } from "../../../activities/cube-sandbox/index.ts";
import { IDENTITY, turned } from "../../../math/cube/cube.ts";
import type { FigureProps } from "../../widget.ts";
import { StillCube } from "../cube/stage/still.tsx";
import { Analysis } from "./analysis.tsx";
import { painterFor } from "./paint.ts";

export function Figure({ options, inputs: { start, turns } }: FigureProps<Options, Inputs>) {
  return (
    <div>
      <StillCube painting={painterFor(options.twisted)(turned(start, turns))} />
      {turns.length > 0 && (
        <>
          <p>After {options.sequence}:</p>
          <Analysis effect={turned(IDENTITY, turns)} />
        </>
      )}
    </div>
  );
}
