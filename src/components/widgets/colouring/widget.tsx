import { FOR_ANY_GRAPH, type Options } from "../../../activities/colouring/options.ts";
import { rules } from "../../../activities/colouring/rules.ts";
import type { Move, Puzzle, State } from "../../../activities/colouring/state.ts";
import type { GraphInputs } from "../../../activities/kit/graphs/source.ts";
import board from "../../kit/graph/board.css";
import { graphEditor } from "../../kit/graph/editor/offer.tsx";
import { Lazy } from "../../kit/lazy.tsx";
import type { ActivityWidget } from "../../widget.ts";
import colouring from "./colouring.css";
import { View } from "./view.tsx";

export default {
  rules,
  View,
  Help: () => <Lazy load={() => import("./arguments.ts")}>{({ Help }) => <Help />}</Lazy>,
  styles: [board, colouring],
  editor: graphEditor<Options, State>(
    FOR_ANY_GRAPH,
    ({ base, graph, positions }) => base ?? { ...graph, positions },
  ),
} satisfies ActivityWidget<Options, GraphInputs, Puzzle, State, Move>;
