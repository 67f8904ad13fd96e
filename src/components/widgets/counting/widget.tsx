import {
  counting,
  type Move,
  type Puzzle,
  type State,
} from "../../../activities/counting/index.ts";
import type { Inputs, Options } from "../../../activities/counting/source.ts";
import type { ActivityWidget } from "../../widget.ts";
import styles from "./counting.css";
import { View } from "./view.tsx";

const NOTATION = [
  ["1,024", "A number, with or without commas"],
  ["2^10", "A power"],
  ["5!", "A factorial: 5 × 4 × 3 × 2 × 1"],
  ["C(10,3)", "The ways to choose 3 of 10 things"],
  ["P(10,3)", "The ways to put 3 of 10 things in order"],
  ["7!/(3!*4!)", "Brackets, with + − * and /"],
];

function Help() {
  return (
    <>
      <p>Type a number or a formula, and press Enter. There is no need to work the formula out.</p>
      <dl class="keys">
        {NOTATION.flatMap(([code, meaning]) => [
          <dt key={code}>
            <code>{code}</code>
          </dt>,
          <dd key={meaning}>{meaning}</dd>,
        ])}
      </dl>
    </>
  );
}

export default { rules: counting, View, Help, styles: [styles] } satisfies ActivityWidget<
  Options,
  Inputs,
  Puzzle,
  State,
  Move
>;
