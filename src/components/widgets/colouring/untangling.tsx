/** The four colour theorem, which is earned by a plane drawing. */
import { faults } from "../../../math/graphs/drawing.ts";
import { Button } from "../../kit/button.tsx";
import { countFaults } from "../../kit/graph/faults.tsx";
import type { Tool, ToolProps } from "./tool.ts";

export function untanglingTool(
  { state, locked, hint, upcoming, play }: ToolProps,
  holding: Tool["board"],
): Tool {
  const found = [...faults(state.graph, state.positions)];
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
