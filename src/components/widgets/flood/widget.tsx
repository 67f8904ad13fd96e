import type { LevelSource } from "../../../activities/flood/levels.ts";
import { type Options, rules } from "../../../activities/flood/rules.ts";
import type { Move, Puzzle, State } from "../../../activities/flood/state.ts";
import type { ActivityWidget } from "../../widget.ts";
import flood from "./flood.css";
import { Help } from "./help.tsx";
import { View } from "./view.tsx";

export default {
  rules,
  View,
  Help,
  styles: [flood],
  editor: {
    label: "Choose, paint or import a level",
    isOffered: (options) => options.edit,
    load: () => import("./editor/editor.tsx"),
  },
} satisfies ActivityWidget<Options, LevelSource, Puzzle, State, Move>;
