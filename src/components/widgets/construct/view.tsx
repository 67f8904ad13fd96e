import { useMemo, useState } from "preact/hooks";
import { type Check, check } from "../../../activities/construct/check.ts";
import { inWords } from "../../../activities/construct/conditions.ts";
import type { Move, State } from "../../../activities/construct/state.ts";
import { hasEdge } from "../../../math/graphs/graph.ts";
import { Button } from "../../kit/button.tsx";
import { SketchPad, type Strokes } from "../../kit/graph/editor/sketch-pad.tsx";
import { Icon } from "../../kit/icons.tsx";
import { Lazy } from "../../kit/lazy.tsx";
import type { ViewProps } from "../../widget.ts";

export function View({ state, locked, hint, play }: ViewProps<State, Move>) {
  const { sketch, conditions } = state;
  const [showsFiles, setShowsFiles] = useState(false);
  const checks = useMemo(
    () => conditions.map((condition) => check(sketch, condition)),
    [conditions, sketch.order, sketch.edges],
  );
  const ready = !locked && checks.every(({ met }) => met);
  const witness = checks.find(({ met, witness }) => !met && witness)?.witness;

  const strokes: Strokes = {
    addVertex: (at) => play({ type: "add-vertex", at }),
    removeVertex: (vertex) => play({ type: "delete-vertex", vertex }),
    toggleEdge: (edge) => play({ type: hasEdge(sketch, edge) ? "delete-edge" : "add-edge", edge }),
    move: (vertex, to) => play({ type: "move", vertex, to }),
    arrange: (positions) => play({ type: "arrange", positions }),
  };

  return (
    <div class="construct">
      <SketchPad
        sketch={sketch}
        strokes={strokes}
        locked={locked}
        onMerge={(edge) => play({ type: "add-edge", edge })}
        pointedAt={hint?.focus}
        vertexLook={(v) => (witness?.includes(v) ? { ringed: true } : undefined)}
      />
      <div class="stack">
        <ul class="conditions" aria-label="Conditions">
          {conditions.map((condition, i) => (
            <ConditionLine key={condition.name} wording={inWords(condition)} {...checks[i]} />
          ))}
        </ul>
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

function ConditionLine({ wording, met, says }: Check & { wording: string }) {
  return (
    <li class={met ? "met" : undefined}>
      <span class="lamp">{met && <Icon name="tick" />}</span>
      <p>
        <strong>{wording}</strong>
        <span class="unseen">{met ? ": met." : ": not met."}</span> {!met && <small>{says}</small>}
      </p>
    </li>
  );
}
