import { useMemo, useState } from "preact/hooks";
import { check } from "../../../activities/construct/check.ts";
import { inWords } from "../../../activities/construct/conditions.ts";
import type { Move, State } from "../../../activities/construct/state.ts";
import { hasEdge } from "../../../math/graphs/graph.ts";
import { networkOf } from "../../../math/graphs/network.ts";
import { Button } from "../../kit/button.tsx";
import { Checklist } from "../../kit/checklist.tsx";
import { SketchPad, type Strokes } from "../../kit/graph/editor/sketch-pad.tsx";
import { Lazy } from "../../kit/lazy.tsx";
import type { ViewProps } from "../../widget.ts";

export function View({ state, locked, hint, play }: ViewProps<State, Move>) {
  const { sketch, conditions } = state;
  const [showsFiles, setShowsFiles] = useState(false);
  const network = useMemo(() => networkOf(sketch), [sketch]);
  const checks = useMemo(
    () => conditions.map((condition) => check(sketch, condition)),
    [conditions, sketch.order, sketch.edges],
  );
  const ready = !locked && checks.every(({ met }) => met);
  const witness = checks.find(({ met, witness }) => !met && witness)?.witness;

  const strokes: Strokes = {
    addVertex: (at) => play({ type: "add-vertex", at }),
    removeVertex: (vertex) => play({ type: "delete-vertex", vertex }),
    removeLink: (link) => play({ type: "delete-edge", edge: sketch.edges[link] }),
    join: (edge) => play({ type: hasEdge(sketch, edge) ? "delete-edge" : "add-edge", edge }),
    move: (vertex, to) => play({ type: "move", vertex, to }),
    arrange: (positions) => play({ type: "arrange", positions }),
  };

  return (
    <div class="construct board-and-panel">
      <SketchPad
        network={network}
        strokes={strokes}
        locked={locked}
        onMerge={(edge) => play({ type: "add-edge", edge })}
        pointedAt={hint?.focus}
        vertexLook={(v) => (witness?.includes(v) ? { ringed: true } : undefined)}
      />
      <div class="stack">
        <Checklist
          label="Conditions"
          items={conditions.map((condition, i) => ({ ...checks[i], wording: inWords(condition) }))}
        />
        {ready && <small>Every condition is met. Press “This is my graph” to finish.</small>}
        <div class="row">
          <Button
            look={ready ? "primary" : "plain"}
            label="This is my graph"
            disabled={locked || sketch.order === 0}
            onClick={() => play({ type: "claim" })}
          />
          <Button
            look="quiet"
            label="Files"
            expanded={showsFiles}
            onClick={() => setShowsFiles(!showsFiles)}
          />
        </div>
      </div>
      {showsFiles && (
        <Lazy load={() => import("./files.tsx")}>
          {({ Files }) => <Files sketch={sketch} play={play} />}
        </Lazy>
      )}
    </div>
  );
}
