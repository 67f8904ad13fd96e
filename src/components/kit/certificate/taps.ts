/** Turns taps, keys and drags on the board into the marks that a tool takes. */
import { useState } from "preact/hooks";
import type { AnyTool } from "../../../activities/kit/certificate/spec.ts";
import type { Mark } from "../../../activities/kit/certificate/tools/tool.ts";
import type { Edge } from "../../../math/graphs/graph.ts";
import { linksBetween } from "../../../math/graphs/links.ts";
import type { Network } from "../../../math/graphs/network.ts";

interface Hand {
  readonly tool?: string;
  /** The first of two vertices. */
  readonly held?: number;
  /** The vertex or edge that waits for its number. */
  readonly waiting?: Mark;
}

export function useTaps(
  tool: AnyTool,
  network: Network,
  group: number,
  play: (mark: Mark) => void,
) {
  const [last, setLast] = useState<Hand>({});
  const { held, waiting } = last.tool === tool.name ? last : ({} as Hand);
  const hold = (hand: Hand = {}) => setLast({ ...hand, tool: tool.name });

  function touch(mark: Mark): void {
    hold(tool.value === "amount" ? { waiting: mark } : {});
    if (tool.value === "group") play({ ...mark, value: group });
    else if (!tool.value) play(mark);
  }

  /** Two vertices in turn name an edge, which is how the keyboard reaches one. */
  function touchBoth([vertex, to]: Edge): void {
    const [edge] = [...linksBetween(network, vertex, to), ...linksBetween(network, to, vertex)];
    const isForEdge =
      tool.target === "edge" || (tool.target === "either" && tool.flaw !== undefined);
    if (!isForEdge && vertex !== to) touch({ vertex, to });
    else if (isForEdge && edge !== undefined) touch({ edge });
    else hold(vertex === to ? {} : { held: to });
  }

  function onTapVertex(vertex: number): void {
    if (tool.target === "vertex" || tool.target === "either") touch({ vertex });
    else if (held === undefined) hold({ held: vertex });
    else touchBoth([held, vertex]);
  }

  const takesEdges = tool.target === "edge" || tool.target === "either";
  const selected = held ?? waiting?.vertex;
  return {
    waiting,
    release: () => hold(),
    board: {
      selection: selected === undefined ? undefined : { vertex: selected },
      onTapVertex: tool.target && onTapVertex,
      onTapEdge: takesEdges ? (_: Edge, edge: number) => touch({ edge }) : undefined,
      onTapPoint: () => hold(),
      onMerge: tool.target && tool.target !== "vertex" ? touchBoth : undefined,
    },
  };
}
