import type { Inputs } from "../../../activities/cube/inputs.ts";
import type { Options } from "../../../activities/cube/options.ts";
import { rules } from "../../../activities/cube/rules.ts";
import type { Puzzle, State } from "../../../activities/cube/state.ts";
import type { Turn } from "../../../math/cube/turns.ts";
import type { ActivityWidget } from "../../widget.ts";
import cube from "./cube.css";
import { Help } from "./help.tsx";
import stage from "./stage/stage.css";
import workbench from "./stage/workbench.css";
import { View } from "./view.tsx";

export default {
  rules,
  View,
  Help,
  styles: [workbench, stage, cube],
  editor: {
    label: "Set your own cube",
    isOffered: (options) => options.edit,
    load: () => import("./editor.tsx"),
  },
} satisfies ActivityWidget<Options, Inputs, Puzzle, State, Turn>;
