import { type Options, type Puzzle, rules } from "../../../activities/catalan/rules.ts";
import type { Move, State } from "../../../activities/kit/matcher/state.ts";
import { matcherWidget } from "../../kit/matcher/widget.tsx";
import type { ActivityWidget } from "../../widget.ts";

export default {
  rules,
  ...matcherWidget(() => import("./proof-panel.tsx")),
  editor: {
    label: "Choose the families or the difficulty",
    isOffered: () => true,
    load: () => import("./chooser.tsx"),
  },
} satisfies ActivityWidget<Options, null, Puzzle, State<Puzzle>, Move>;
