import type { State } from "../../../activities/colouring/state.ts";
import { BLANK } from "../../../math/graphs/colouring/colouring.ts";
import { GraphPicture } from "../../kit/graph/picture.tsx";
import type { FigureProps } from "../../widget.ts";
import { colourLook } from "./tool.ts";

/** The graph with its colours so far, which in an answer key is all of them. */
export function Figure({ state }: FigureProps<unknown, unknown, State>) {
  const { base, graph, colouring } = state;
  if (!base) return <GraphPicture scene={graph} vertexLook={(v) => colourLook(colouring[v])} />;
  const edgeLook = (_: unknown, edge: number) =>
    colouring[edge] === BLANK ? undefined : { stroke: colourLook(colouring[edge]).fill, weight: 3 };
  return <GraphPicture scene={base} edgeLook={edgeLook} />;
}
