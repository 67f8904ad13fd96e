import { useLayoutEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { type Method, methodOf } from "../../../activities/colouring/state.ts";
import type { PosedGraph } from "../../../activities/kit/graphs/source.ts";
import { Button } from "../../kit/button.tsx";
import { GraphBoard } from "../../kit/graph/board.tsx";
import { useHolding } from "../../kit/graph/holding.ts";
import { LayoutTools } from "../../kit/graph/layout-tools.tsx";
import { vertexRadius } from "../../kit/graph/picture.tsx";
import { Lazy } from "../../kit/lazy.tsx";
import { useDraft } from "../../shell/work/drafts.ts";
import { BaseGraph, edgeAt } from "./base-graph.tsx";
import { Bounds, Methods } from "./bounds.tsx";
import { ColourClasses, HOW_TO_PAINT, usePaint } from "./paint.tsx";
import type { Tool, ToolProps } from "./tool.ts";

type Arguments = typeof import("./arguments.ts");

export function View(props: ToolProps) {
  const { state, verdict, hint, upcoming } = props;
  const [method, setMethod] = useState<Method>(
    state.analysis ? "cases" : (state.offered[0] ?? state.methods[0]),
  );
  const advised = upcoming ?? hint?.move;
  useLayoutEffect(() => {
    if (advised) setMethod(methodOf(advised) ?? "four-colour");
  }, [advised]);

  const [loaded, setLoaded] = useState<Arguments>();
  const load = () => import("./arguments.ts").then(setLoaded);
  const inHand = useTool(props, method, loaded);
  const proving = state.target === undefined;
  const proved = proving && verdict.status === "solved";
  const isSparing = proving && method === "colouring" && state.mode === "vertex";
  const tool = (proved && loaded?.evidence(state)) || inHand;

  return (
    <div class="colouring">
      <Board {...props} tool={tool} untangling={!proved && method === "four-colour"} />
      {proving && (
        <div class="stack ledger">
          <Bounds state={state} />
          <Methods state={state} current={proved ? undefined : method} choose={setMethod} />
        </div>
      )}
      {(proved || method !== "colouring") && !loaded && <Lazy load={load}>{() => null}</Lazy>}
      {proved && <ColourClasses state={state} />}
      {!proved && (
        <div class="stack workbench">
          <p>
            {method === "colouring" ? HOW_TO_PAINT[state.mode] : loaded?.statement(state, method)}
            {isSparing && " Use as few as you can."}
          </p>
          {tool.controls}
        </div>
      )}
    </div>
  );
}

/** Every tool keeps what it holds while another is in use. */
function useTool(props: ToolProps, method: Method, loaded?: Arguments): Tool {
  const paint = usePaint(props);
  const shape = method === "odd-cycle" ? method : "clique";
  const vertex = v.pipe(v.number(), v.integer(), v.minValue(0), v.ltValue(props.state.graph.order));
  const [marks = [], setMarks] = useDraft<readonly number[]>(shape, v.array(vertex));
  const holding = useHolding((vertex, to) => props.play({ type: "move", vertex, to }));
  if (method === "colouring") return paint;
  if (!loaded) return { board: {} };
  switch (method) {
    case "vizing":
    case "degree":
    case "brooks":
      return loaded.degreeTool(props, method);
    case "four-colour":
      return loaded.untanglingTool(props, holding);
    case "clique":
    case "odd-cycle":
      return loaded.markingTool(props, shape, marks, setMarks);
    case "cases":
      return loaded.casesTool(props);
  }
}

function Board({
  state,
  locked,
  guarded,
  hint,
  play,
  tool,
  untangling,
}: ToolProps & { tool: Tool; untangling: boolean }) {
  const { graph, positions } = state;
  const [wantsLineGraph, setWantsLineGraph] = useState(false);
  const base = wantsLineGraph || untangling ? undefined : state.base;
  const scene = base ? graph : { ...graph, positions };

  const onEdgesOf = (drawn: PosedGraph): Tool["board"] => ({
    hideEdges: true,
    vertexLook: (edge) => ({ ...tool.board.vertexLook?.(edge), compact: true }),
    radius: vertexRadius(graph.order) * 0.85,
    onTapPoint(point) {
      const edge = edgeAt(drawn, point);
      if (edge !== undefined) tool.board.onTapVertex?.(edge);
    },
  });

  return (
    <div class="stack picture">
      <GraphBoard
        label={state.base ? "The edges, each joined to those that it meets" : "The graph to colour"}
        scene={scene}
        locked={locked}
        pointedAt={hint?.focus}
        onMove={base ? undefined : (vertex, to) => play({ type: "move", vertex, to })}
        {...tool.board}
        {...(base && onEdgesOf(base))}
      >
        {base && <BaseGraph base={base} vertexLook={tool.board.vertexLook} />}
      </GraphBoard>
      <div class="row tools">
        {tool.actions}
        {state.base && (
          <Button
            look="quiet"
            label="Show the line graph"
            pressed={!base}
            disabled={untangling}
            onClick={() => setWantsLineGraph(!wantsLineGraph)}
          />
        )}
        {!base && (
          <LayoutTools
            scene={scene}
            locked={locked}
            only={guarded && state.offered.includes("four-colour") ? ["Fit"] : ["Relax", "Fit"]}
            arrange={(to) => play({ type: "arrange", positions: to })}
          />
        )}
      </div>
    </div>
  );
}
