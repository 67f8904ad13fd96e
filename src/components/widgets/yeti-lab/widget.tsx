import { type Inputs, lab, type Options } from "../../../activities/yeti-lab/index.ts";
import type { ExplorerWidget } from "../../widget.ts";
import styles from "./lab.css";
import { View } from "./view.tsx";

function Help() {
  return (
    <>
      <p>
        Change the deck, the rules or the players, and press <strong>Run</strong>. The same seed
        gives the same figures on any computer. Each ± is half of a 95% confidence interval.
      </p>
      <p>
        A beginner sees only the deck’s <strong>easy pairs</strong>. An experienced player also sees
        a ≤ c wherever a ≤ b and b ≤ c are easy. A perfect player sees every proved pair.
      </p>
      <p>
        <strong>Sweep</strong> tries each value of one number, and recommends one by the four design
        targets. <strong>Pairing graph</strong> joins the cards that the chosen players can pair.
      </p>
      <p>
        Your own deck may be CSV or YAML, or a pairing graph in JSON. It stays on your computer.
      </p>
    </>
  );
}

export default { subject: lab, View, Help, styles: [styles] } satisfies ExplorerWidget<
  Options,
  Inputs
>;
