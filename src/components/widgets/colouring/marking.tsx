/** Marking a clique or an odd cycle. The marks become a move only when they are claimed. */
import type { Shape, State } from "../../../activities/colouring/state.ts";
import { edgesNeeded } from "../../../math/graphs/colouring/theorems.ts";
import { sameEdge } from "../../../math/graphs/graph.ts";
import { Button } from "../../kit/button.tsx";
import type { EdgeLook, Looks } from "../../kit/graph/picture.tsx";
import { colourLook, type Tool, type ToolProps } from "./tool.ts";

const MARKED: EdgeLook = { stroke: "var(--accent)", weight: 2.4 };

function markedEdges(shape: Shape, marks: readonly number[]): Looks["edgeLook"] {
  const needed = edgesNeeded(shape, marks);
  return (edge) =>
    edge.every((v) => marks.includes(v)) && needed.some((other) => sameEdge(edge, other))
      ? MARKED
      : undefined;
}

export function markingTool(
  { state, locked, upcoming, play }: ToolProps,
  shape: Shape,
  draft: readonly number[],
  setDraft: (marks: readonly number[] | undefined) => void,
): Tool {
  const proved = state.lower.method === shape ? state.lower.vertices : undefined;
  const shown = upcoming?.type === "mark" ? upcoming.vertices : (proved ?? []);
  const marks = locked ? shown : draft;
  const setMarks = (next: readonly number[]) => setDraft(next.length > 0 ? next : undefined);
  const fresh = String(marks) !== String(proved) && marks.length > 1;

  return {
    board: {
      vertexLook(v) {
        if (!marks.includes(v)) return undefined;
        const place = marks.indexOf(v) + 1;
        return shape === "clique"
          ? { ringed: true, says: "Marked" }
          : { ringed: true, badge: String(place), says: `Number ${place} on the cycle` };
      },
      edgeLook: markedEdges(shape, marks),
      onTapVertex(v) {
        const closesCycle = shape === "odd-cycle" && marks.length > 2 && v === marks[0];
        if (closesCycle) return;
        setMarks(marks.includes(v) ? marks.filter((u) => u !== v) : [...marks, v]);
      },
    },
    controls: (
      <div class="row">
        <Button
          look={fresh ? "primary" : "plain"}
          label={shape === "clique" ? "This is a clique" : "This is an odd cycle"}
          disabled={locked || marks.length === 0}
          onClick={() => play({ type: "mark", method: shape, vertices: marks })}
        />
        <Button
          look="quiet"
          label="Unmark"
          disabled={locked || marks.length === 0}
          onClick={() => setMarks([])}
        />
      </div>
    ),
  };
}

/** The finished proof: the colouring, with the clique or cycle picked out. */
export function evidence({ lower, upper: { colouring } }: State): Tool {
  const marks = lower.vertices ?? [];
  return {
    board: {
      vertexLook: (v) => ({
        ...(colouring && colourLook(colouring[v])),
        ringed: marks.includes(v),
      }),
      edgeLook: markedEdges(lower.method === "odd-cycle" ? lower.method : "clique", marks),
    },
  };
}
