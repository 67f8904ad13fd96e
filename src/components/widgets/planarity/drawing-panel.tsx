/** The side on which a graph is proved planar: by untangling it, or by listing its faces. */
import { useState } from "preact/hooks";
import type { Move } from "../../../activities/planarity/state.ts";
import { type Drawing, isPlane } from "../../../math/graphs/drawing.ts";
import { edgeUses } from "../../../math/graphs/planarity/face-list.ts";
import { count } from "../../../text/words.ts";
import { Button } from "../../kit/button.tsx";
import { GraphBoard } from "../../kit/graph/board.tsx";
import { countFaults, useFaults } from "../../kit/graph/faults.tsx";
import { useHolding } from "../../kit/graph/holding.ts";
import { LayoutTools } from "../../kit/graph/layout-tools.tsx";
import type { EdgeLook } from "../../kit/graph/picture.tsx";
import { FaceList, useFaceEntry } from "./face-list.tsx";
import type { PanelProps } from "./view.tsx";

/** An edge by the number of its sides that the listed faces have used. */
const USED: readonly EdgeLook[] = [{ dashed: true }, {}, { stroke: "var(--good)", weight: 2 }];
const OVERUSED: EdgeLook = { stroke: "var(--bad)", weight: 2, dashed: true };

export function DrawingPanel({ state, locked, guarded, hint, upcoming, play }: PanelProps) {
  const { graph, methods, faces } = state;
  const scene = { ...graph, positions: state.positions.drawing };
  const faults = useFaults(scene);
  const holding = useHolding((vertex, to) =>
    redraw({ type: "move", side: "drawing", vertex, to }, scene.positions.with(vertex, to)),
  );
  const [wantsFaces, setWantsFaces] = useState(faces.length > 0);
  const entry = useFaceEntry(graph.labels, (walk) => play({ type: "add-face", walk }));

  const advised = upcoming ?? hint?.move;
  const listing = !methods.includes("drawing") || wantsFaces || advised?.type === "add-face";
  const uses = listing ? edgeUses(graph, faces) : undefined;
  const complete = uses ? uses.every((times) => times === 2) : faults.found.length === 0;

  /** A plane drawing is the whole proof, so the move that reaches one also offers it. */
  function redraw(move: Move, drawing: Drawing): void {
    if (play(move) && !listing && isPlane(graph, drawing))
      play({ type: "claim", method: "drawing" });
  }

  return (
    <div class="side drawing">
      <div class="caption">
        <strong>{listing ? "Planar? List every face" : "Planar? Untangle it"}</strong>
        <span class={complete ? "tally met" : "tally"}>
          {listing ? count(faces.length, "face") : countFaults(faults.found)}
        </span>
      </div>
      <GraphBoard
        label="The graph to untangle"
        scene={scene}
        locked={locked}
        faults={listing ? undefined : faults}
        pointedAt={hint?.focus}
        ghost={advised?.type === "move" ? advised : undefined}
        edgeLook={uses && ((_, index) => USED[uses[index]] ?? OVERUSED)}
        vertexLook={(v) =>
          listing && entry.walk.includes(v)
            ? { badge: String(entry.walk.indexOf(v) + 1) }
            : undefined
        }
        {...holding}
        {...(listing && { selection: undefined, onTapVertex: entry.extend })}
      />
      <div class="controls">
        {listing ? (
          <FaceList
            state={state}
            entry={entry}
            locked={locked}
            remove={(index) => play({ type: "remove-face", index })}
          />
        ) : (
          <div class="row tools">
            <LayoutTools
              scene={scene}
              locked={locked}
              only={guarded ? ["Fit", "Shrink"] : undefined}
              arrange={(positions) =>
                redraw({ type: "arrange", side: "drawing", positions }, positions)
              }
            />
          </div>
        )}
        <div class="row claims">
          <Button
            look={complete ? "primary" : "plain"}
            label={listing ? "These are all the faces" : "It is planar"}
            disabled={locked}
            onClick={() => play({ type: "claim", method: listing ? "faces" : "drawing" })}
          />
          {methods.includes("drawing") && methods.includes("faces") && (
            <Button
              look="quiet"
              label={listing ? "Untangle instead" : "List faces instead"}
              onClick={() => setWantsFaces(!listing)}
            />
          )}
        </div>
      </div>
      <small class="coach">
        {listing
          ? "Tap the vertices round one face in order, then add it. Every edge must be used twice."
          : "Drag the vertices. A diamond marks each crossing."}
      </small>
    </div>
  );
}
