/** The upper bounds that come from the largest degree, which the student gives. */
import type { DegreeTheorem } from "../../../activities/colouring/state.ts";
import { degreeSymbol } from "../../../activities/colouring/words.ts";
import { CountsForm } from "../../kit/graph/counts-form.tsx";
import type { Tool, ToolProps } from "./tool.ts";

export function degreeTool({ state, locked, play }: ToolProps, method: DegreeTheorem): Tool {
  const symbol = degreeSymbol(state, method);
  return {
    board: {},
    controls: (
      <CountsForm
        draft={`degree ${symbol}`}
        labels={{ degree: `What is ${symbol}?` }}
        locked={locked}
        apply={({ degree }) => play({ type: "claim", method, degree })}
      />
    ),
  };
}
