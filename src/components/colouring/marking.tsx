/** Marking a clique or an odd cycle. The marks become a move only when they are claimed. */
import * as v from "valibot";
import type { Shape } from "../../activities/colouring/state.ts";
import { edgesNeeded } from "../../math/graphs/colouring/theorems.ts";
import { sameEdge } from "../../math/graphs/graph.ts";
import type { EdgeLook, Looks } from "../graph/picture.tsx";
import { Button } from "../parts/button.tsx";
import { useDraft } from "../shell/drafts.ts";
import type { Tool, ToolProps } from "./tool.ts";

const MARKED: EdgeLook = { stroke: "var(--accent)", weight: 2.4 };

export function markedEdges(shape: Shape, marks: readonly number[]): Looks["edgeLook"] {
  const needed = edgesNeeded(shape, marks);
  return (edge) =>
    edge.every((v) => marks.includes(v)) && needed.some((other) => sameEdge(edge, other))
      ? MARKED
      : undefined;
}

export function useMarking({ state, locked, upcoming, play }: ToolProps, shape: Shape): Tool {
  const vertex = v.pipe(v.number(), v.integer(), v.minValue(0), v.ltValue(state.graph.order));
  const [draft = [], setDraft] = useDraft<readonly number[]>(shape, v.array(vertex));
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
      onTapVertex: (v) =>
        setMarks(marks.includes(v) ? marks.filter((u) => u !== v) : [...marks, v]),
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
