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

  const layer: EdgeLayer = {
    distance: (point, index) => distanceToLine(point, flattened(atRest[index].curve)),
    draw(now) {
      const shown =
        now === positions ? atRest : shownLinks({ ...network, positions: now }, { linkLook });
      return <Links order={graph.order} links={shown} />;
    },
    speak(vertex) {
      const spoken = links.flatMap((link, index) =>
        link.ends.includes(vertex) ? speakLink(labels, link, vertex, atRest[index].look.says) : [],
      );
      return spoken.length > 0 ? `with ${list(spoken)}` : "on its own";
    },
  };
  return <GraphBoard {...board} scene={{ ...graph, labels, positions }} layer={layer} />;
}

/** "an arrow from b (weight 3, picked)" */
function speakLink(labels: readonly string[], link: Link, at: number, says?: string): string {
  const [u, v] = link.ends;
  const kind = link.arrow ? "an arrow" : "an edge";
  const way = link.arrow && at === v ? "from" : "to";
  const name = isLoop(link) ? "a loop" : `${kind} ${way} ${labels[at === u ? v : u]}`;
  const notes = [link.weight && `weight ${weightText(link)}`, says].filter(Boolean);
  return notes.length > 0 ? `${name} (${notes.join(", ")})` : name;
}
