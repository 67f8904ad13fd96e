/** The graph board, for a network. Its edges are told apart by number. */
import { useMemo } from "preact/hooks";
import { distanceToLine, flattened } from "../../../math/graphs/layout/curve.ts";
import { weightText } from "../../../math/graphs/links.ts";
import { type DrawnNetwork, isLoop, type Link, multigraph } from "../../../math/graphs/network.ts";
import { list } from "../../../text/words.ts";
import { type BoardProps, type EdgeLayer, GraphBoard } from "./board.tsx";
import { Links, type NetworkLooks, shownLinks } from "./links.tsx";

export interface NetworkBoardProps
  extends Omit<BoardProps, "scene" | "edgeLook" | "layer" | "faults" | "hideEdges" | "radius">,
    NetworkLooks {
  readonly network: DrawnNetwork;
}

export function NetworkBoard({ network, linkLook, ...board }: NetworkBoardProps) {
  const { labels, links, positions } = network;
  const graph = useMemo(() => multigraph(network), [labels, links]);
  const atRest = shownLinks(network, { linkLook });
  const isPlain = !network.isOrder && !links.some((link) => link.arrow || isLoop(link));

  const layer: EdgeLayer = {
    distance: (point, index) => distanceToLine(point, flattened(atRest[index].curve)),
    draw(now) {
      const shown =
        now === positions ? atRest : shownLinks({ ...network, positions: now }, { linkLook });
      return <Links order={graph.order} links={shown} />;
    },
    speak(vertex) {
      const spoken = links.flatMap((link, index) => {
        if (!link.ends.includes(vertex)) return [];
        const name = isPlain ? farEnd(labels, link, vertex) : linkFrom(network, link, vertex);
        const notes = [link.weight && `weight ${weightText(link)}`, atRest[index].look.says];
        return notes.some(Boolean) ? `${name} (${notes.filter(Boolean).join(", ")})` : name;
      });
      if (spoken.length === 0) return "on its own";
      return `${isPlain ? "joined to" : "with"} ${list(spoken)}`;
    },
  };
  return <GraphBoard {...board} scene={{ ...graph, labels, positions }} layer={layer} />;
}

function farEnd(labels: readonly string[], { ends: [u, v] }: Link, from: number): string {
  return labels[from === u ? v : u];
}

/** "an arrow from b" */
function linkFrom({ labels, isOrder }: DrawnNetwork, link: Link, at: number): string {
  if (isOrder) return `${farEnd(labels, link, at)} ${at === link.ends[0] ? "above" : "below"}`;
  if (isLoop(link)) return "a loop";
  const way = link.arrow && at === link.ends[1] ? "from" : "to";
  return `${link.arrow ? "an arrow" : "an edge"} ${way} ${farEnd(labels, link, at)}`;
}
