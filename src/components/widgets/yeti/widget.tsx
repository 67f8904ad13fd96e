import type { Options } from "../../../activities/yeti/deal.ts";
import { rules } from "../../../activities/yeti/rules.ts";
import type { Move, Puzzle, State } from "../../../activities/yeti/state.ts";
import type { Deck } from "../../../math/yeti/deck/deck.ts";
import type { ActivityWidget } from "../../widget.ts";
import cards from "./cards.css";
import { Help } from "./help.tsx";
import mat from "./mat.css";
import notes from "./notes.css";
import table from "./table.css";
import { View } from "./view.tsx";

export default {
  rules,
  View,
  Help,
  styles: [table, cards, mat, notes],
} satisfies ActivityWidget<Options, () => Deck, Puzzle, State, Move>;
