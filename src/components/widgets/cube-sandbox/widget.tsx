import { cubeSandbox, type Inputs, type Options } from "../../../activities/cube-sandbox/index.ts";
import type { ExplorerWidget } from "../../widget.ts";
import { ControlsHelp } from "../cube/stage/controls-help.tsx";
import stage from "../cube/stage/stage.css";
import workbench from "../cube/stage/workbench.css";
import sandbox from "./sandbox.css";
import { View } from "./view.tsx";

function Help() {
  return (
    <>
      <p>
        <strong>Type a sequence,</strong> or turn the cube to add to it. (R U)3 repeats, (R U)′
        undoes, [A, B] is the commutator A B A′ B′, and [A: B] is A B A′.
      </p>
      <p>
        <strong>The cycle (1 2 3)</strong> takes the sticker in place 1 to place 2, that one to 3,
        and that one to 1. A corner is named by its faces. A + or − after a cycle of corners means
        that each comes home twisted clockwise or anticlockwise.
      </p>
      <ControlsHelp />
    </>
  );
}

export default {
  subject: cubeSandbox,
  View,
  Help,
  styles: [workbench, stage, sandbox],
} satisfies ExplorerWidget<Options, Inputs>;
