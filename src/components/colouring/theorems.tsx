/** The upper bounds that come from a theorem. */
import { useMemo } from "preact/hooks";
import type { DegreeTheorem } from "../../activities/colouring/state.ts";
import { degreeSymbol } from "../../activities/colouring/words.ts";
import { faults } from "../../math/graphs/drawing.ts";
import { CountsForm } from "../graph/counts-form.tsx";
import { countFaults } from "../graph/faults.tsx";
import { useHolding } from "../graph/holding.ts";
import { Button } from "../parts/button.tsx";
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

/** Crossings are looked for only while the tool is in use. */
export function useUntangling(
  { state, locked, hint, upcoming, play }: ToolProps,
  inUse: boolean,
): Tool {
  const { graph, positions } = state;
  const holding = useHolding((vertex, to) => play({ type: "move", vertex, to }));
  const found = useMemo(
    () => (inUse ? [...faults(graph, positions)] : []),
    [graph, positions, inUse],
  );
  const advised = upcoming ?? hint?.move;
  return {
    board: {
      faults: found,
      ...holding,
      ghost: advised?.type === "move" ? advised : undefined,
    },
    controls: (
      <div class="row">
        <Button
          look={found.length === 0 ? "primary" : "plain"}
          label="Apply it"
          disabled={locked}
          onClick={() => play({ type: "claim", method: "four-colour" })}
        />
        <small>{countFaults(found)}</small>
      </div>
    ),
  };
}
