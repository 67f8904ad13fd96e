import { type Options, rules } from "../../../activities/adventure/rules.ts";
import type { Inputs } from "../../../activities/adventure/source.ts";
import type { Move, Puzzle, State } from "../../../activities/adventure/state.ts";
import type { ActivityWidget } from "../../widget.ts";
import adventure from "./adventure.css";
import { Help } from "./help.tsx";
import { View } from "./view.tsx";

export default { rules, View, Help, styles: [adventure] } satisfies ActivityWidget<
  Options,
  Inputs,
  Puzzle,
  State,
  Move
>;
