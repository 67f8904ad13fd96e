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
import { Gallery } from "./gallery.tsx";

export function View({ state, locked, hint, play }: ViewProps<State, Move>) {
  const { sketch, conditions, shapes, found, repeat } = state;
  const offer = shapes ? "Add this graph" : "This is my graph";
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
        vertexLook={(v) => ({
          ringed: witness?.includes(v),
          badge: repeat && found[repeat.index].labels[repeat.map[v]],
        })}
      />
      <div class="stack">
        <Checklist
          label="Conditions"
          items={conditions.map((condition, i) => ({ ...checks[i], wording: inWords(condition) }))}
        />
        {ready && !shapes && <small>Every condition is met. Press “{offer}” to finish.</small>}
        <div class="row">
          <Button
            look={ready ? "primary" : "plain"}
            label={offer}
            disabled={locked || sketch.order === 0}
            onClick={() => play({ type: "claim" })}
          />
          {shapes && (
            <Button
              label="That is all"
              disabled={locked || found.length === 0}
              onClick={() => play({ type: "close" })}
            />
          )}
          <Button
            look="quiet"
            label="Files"
            expanded={showsFiles}
            onClick={() => setShowsFiles(!showsFiles)}
          />
        </div>
      </div>
      {found.length > 0 && <Gallery found={found} repeated={repeat?.index} />}
      {showsFiles && (
        <Lazy load={() => import("./files.tsx")}>
          {({ Files }) => <Files sketch={sketch} play={play} />}
        </Lazy>
      )}
    </div>
  );
}
