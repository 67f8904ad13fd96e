import { useLayoutEffect, useState } from "preact/hooks";
import {
  allowed,
  type Move,
  NON_PLANAR_METHODS,
  PLANAR_METHODS,
  provesPlanar,
  type Side,
  type State,
} from "../../../activities/planarity/state.ts";
import { Tabs } from "../../kit/tabs.tsx";
import type { ViewProps } from "../../widget.ts";
import { DrawingPanel } from "./drawing-panel.tsx";
import { MinorPanel } from "./minor-panel.tsx";
import { ProofPanel } from "./proof-panel.tsx";

export type PanelProps = ViewProps<State, Move>;

const TABS = [
  ["drawing", "Planar"],
  ["minor", "Not planar"],
] as const;

function sideOf(move: Move): Side {
  if ("side" in move) return move.side;
  if (move.type === "claim") return provesPlanar(move.method) ? "drawing" : "minor";
  return move.type === "add-face" || move.type === "remove-face" ? "drawing" : "minor";
}

export function View(props: PanelProps) {
  const { state, verdict, hint, upcoming } = props;
  const canDraw = allowed(state, PLANAR_METHODS).length > 0;
  const canReduce = allowed(state, NON_PLANAR_METHODS).length > 0;
  const [side, setSide] = useState<Side>(canDraw ? "drawing" : "minor");

  const advised = upcoming ?? hint?.move;
  useLayoutEffect(() => {
    if (advised) setSide(sideOf(advised));
  }, [advised]);

  if (verdict.status === "solved") return <ProofPanel state={state} />;
  if (!canReduce) return <DrawingPanel {...props} />;
  if (!canDraw) return <MinorPanel {...props} />;
  return (
    <div class="sides" data-side={side}>
      <Tabs<Side> label="Which answer to prove" tabs={TABS} current={side} choose={setSide} />
      <DrawingPanel {...props} />
      <MinorPanel {...props} />
    </div>
  );
}
