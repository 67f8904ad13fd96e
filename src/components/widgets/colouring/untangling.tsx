/** The four colour theorem, which is earned by a plane drawing. */
import { Button } from "../../kit/button.tsx";
import { countFaults, faultLayer } from "../../kit/graph/faults.tsx";
import type { Tool, ToolProps } from "./tool.ts";

export function untanglingTool(
  { state, locked, hint, upcoming, play }: ToolProps,
  holding: Tool["board"],
): Tool {
  const faults = faultLayer({ ...state.graph, positions: state.positions });
  const advised = upcoming ?? hint?.move;
  return {
    board: {
      faults,
      ...holding,
      ghost: advised?.type === "move" ? advised : undefined,
    },
    controls: (
      <div class="row">
        <Button
          look={faults.found.length === 0 ? "primary" : "plain"}
          label="Apply it"
          disabled={locked}
          onClick={() => play({ type: "claim", method: "four-colour" })}
        />
        <small>{countFaults(faults.found)}</small>
      </div>
    ),
  };
}
