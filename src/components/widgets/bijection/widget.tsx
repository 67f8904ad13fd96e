import {
  type Inputs,
  type Options,
  type Puzzle,
  rules,
} from "../../../activities/bijection/rules.ts";
import type { Move, State } from "../../../activities/kit/matcher/state.ts";
import { matcherWidget } from "../../kit/matcher/widget.tsx";
import type { ActivityWidget } from "../../widget.ts";

export default {
  rules,
  ...matcherWidget(() => import("./proof-panel.tsx")),
} satisfies ActivityWidget<Options, Inputs, Puzzle, State<Puzzle>, Move>;
