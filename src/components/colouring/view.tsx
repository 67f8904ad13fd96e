import { useLayoutEffect, useState } from "preact/hooks";
import { type Method, methodOf, type State } from "../../activities/colouring/state.ts";
import type { PosedGraph } from "../../activities/graphs/source.ts";
import { GraphBoard } from "../graph/board.tsx";
import { LayoutTools } from "../graph/layout-tools.tsx";
import { vertexRadius } from "../graph/picture.tsx";
import { Button } from "../parts/button.tsx";
import { BaseGraph, edgeAt } from "./base-graph.tsx";
import { Bounds, Methods } from "./bounds.tsx";
import { casesTool } from "./cases.tsx";
import { markedEdges, useMarking } from "./marking.tsx";
import { ColourClasses, usePaint } from "./paint.tsx";
import { statement } from "./statements.ts";
import { degreeTool, useUntangling } from "./theorems.tsx";
import { colourLook, type Tool, type ToolProps } from "./tool.ts";

export function View(props: ToolProps) {
  const { state, verdict, hint, upcoming } = props;
  const [method, setMethod] = useState<Method>(
    state.analysis ? "cases" : (state.offered[0] ?? state.methods[0]),
  );
  const advised = upcoming ?? hint?.move;
  useLayoutEffect(() => {
    if (advised) setMethod(methodOf(advised) ?? "four-colour");
  }, [advised]);

  const inHand = useTool(props, method);
  const proving = state.target === undefined;
  const proved = proving && verdict.status === "solved";
  const tool = proved ? evidence(state) : inHand;

  return (
    <div class="colouring">
      <Board {...props} tool={tool} untangling={!proved && method === "four-colour"} />
      {proving && (
        <div class="stack ledger">
          <Bounds state={state} />
          <Methods state={state} current={proved ? undefined : method} choose={setMethod} />
        </div>
      )}
      {proved && <ColourClasses state={state} />}
      {!proved && (
        <div class="stack workbench">
          <p>{statement(state, method)}</p>
          {tool.controls}
        </div>
      )}
    </div>
  );
}

/** Every tool keeps what it holds while another is in use. */
function useTool(props: ToolProps, method: Method): Tool {
  const paint = usePaint(props);
  const marking = useMarking(props, method === "odd-cycle" ? method : "clique");
  const untangling = useUntangling(props, method === "four-colour");
  switch (method) {
    case "colouring":
      return paint;
    case "vizing":
    case "degree":
    case "brooks":
      return degreeTool(props, method);
    case "four-colour":
      return untangling;
    case "clique":
    case "odd-cycle":
      return marking;
    case "cases":
      return casesTool(props);
  }
}

/** The finished proof: the colouring, with the clique or cycle picked out. */
function evidence({ lower, upper: { colouring } }: State): Tool {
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

function Board({
  state,
  locked,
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
            only={["Relax", "Fit"]}
            arrange={(to) => play({ type: "arrange", positions: to })}
          />
        )}
      </div>
    </div>
  );
}
