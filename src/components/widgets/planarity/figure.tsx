import type { State } from "../../../activities/planarity/state.ts";
import { GraphPicture } from "../../kit/graph/picture.tsx";
import type { FigureProps } from "../../widget.ts";
import { ProofPicture } from "./proof-panel.tsx";

export function Figure({ state }: FigureProps<unknown, unknown, State>) {
  return state.claim ? <ProofPicture state={state} /> : <GraphPicture scene={state.graph} />;
}
