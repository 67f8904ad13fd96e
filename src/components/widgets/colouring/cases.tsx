/** The proof by cases: the assumption, the choices on the way to this case, and what they force. */
import { useState } from "preact/hooks";
import type { State } from "../../../activities/colouring/state.ts";
import {
  type Analysis,
  type Branch,
  coloursLeft,
  stuckVertices,
} from "../../../math/graphs/colouring/cases.ts";
import { BLANK } from "../../../math/graphs/colouring/colouring.ts";
import { range } from "../../../math/lists.ts";
import { count, list } from "../../../text/words.ts";
import { Button } from "../../kit/button.tsx";
import type { EdgeLook, VertexLook } from "../../kit/graph/picture.tsx";
import { colourLook, swatchStyle, type Tool, type ToolProps } from "./tool.ts";

const BLOCKING: EdgeLook = { stroke: "var(--bad)", weight: 2.2 };

export function casesTool(props: ToolProps): Tool {
  const { state, play } = props;
  const { analysis, neighbours } = state;
  if (!analysis) return { board: {}, controls: <Assumption {...props} /> };
  const { colouring, path, k } = analysis;
  const stuck = stuckVertices(neighbours, analysis);

  function vertexLook(v: number): VertexLook {
    if (stuck.includes(v)) return { badge: "✕", ringed: true, says: "No colour left" };
    if (colouring[v] === BLANK) {
      const left = coloursLeft(neighbours[v], colouring, k);
      const numbers = left.map((colour) => String(colour + 1));
      return { says: `Could be ${list(numbers, "or")}`, dots: left.length < k ? left : undefined };
    }
    const look = colourLook(colouring[v]);
    const chosen = path.some(({ vertex }) => vertex === v);
    return { ...look, ringed: chosen, says: `${look.says}, ${chosen ? "chosen" : "forced"}` };
  }

  return {
    board: {
      vertexLook,
      edgeLook: (edge) =>
        edge.includes(stuck[0]) && edge.some((v) => colouring[v] !== BLANK) ? BLOCKING : undefined,
      onTapVertex: (vertex) => play({ type: stuck.includes(vertex) ? "close" : "branch", vertex }),
    },
    controls: (
      <>
        <Progress state={state} analysis={analysis} stuck={stuck[0]} />
        <Assumption {...props} />
      </>
    ),
  };
}

function Assumption({ state: { lower, upper, analysis }, locked, play }: ToolProps) {
  const [picked, setPicked] = useState<number>();
  const choices = range(upper.value).slice(lower.value);
  const known = upper.method ? upper.value - 1 : Math.max(2, lower.value);
  const colours =
    [picked, analysis?.k, known].find((k) => k !== undefined && choices.includes(k)) ?? lower.value;
  return (
    <div class="row">
      <select
        aria-label="Colours to assume"
        value={colours}
        disabled={locked}
        onChange={(event) => setPicked(Number(event.currentTarget.value))}
      >
        {choices.map((k) => (
          <option key={k} value={k}>
            {count(k, "colour")}
          </option>
        ))}
      </select>
      <Button
        look={analysis ? "quiet" : "primary"}
        label={analysis ? "Begin again" : "Assume they will do"}
        disabled={locked}
        onClick={() => play({ type: "assume", colours })}
      />
    </div>
  );
}

function Progress({
  state,
  analysis,
  stuck,
}: {
  state: State;
  analysis: Analysis;
  stuck?: number;
}) {
  const { labels } = state.graph;
  const { path, closed } = analysis;
  const open = path.reduce((total, { cases, current }) => total + cases.length - current - 1, 1);
  return (
    <>
      <p class={stuck === undefined ? "next" : "next problem"}>
        {stuck === undefined
          ? `Tap a blank ${state.base ? "edge" : "vertex"} to try each colour for it.`
          : `Tap ${labels[stuck]} to close this case.`}
      </p>
      {path.length > 0 && (
        <>
          <ol class="row path" aria-label="The choices in this case">
            {path.map((step) => (
              <Choice key={step.vertex} step={step} label={labels[step.vertex]} />
            ))}
          </ol>
          <small>
            {count(closed, "case")} closed, {open} open
          </small>
        </>
      )}
    </>
  );
}

function Choice({ step: { cases, current }, label }: { step: Branch; label: string }) {
  return (
    <li>
      {label}
      {cases.map((colour, i) => {
        const status = i < current ? "closed" : i > current ? "waiting" : "current";
        return (
          <span
            key={colour}
            class={`chip ${status}`}
            style={i === current ? swatchStyle(colour) : undefined}
          >
            {colour + 1}
            <span class="unseen"> {status}</span>
          </span>
        );
      })}
    </li>
  );
}
