import { type Inputs, type Options, preparedFor } from "../../../activities/yeti-lab/index.ts";
import type { FigureProps } from "../../widget.ts";
import { GraphPicture } from "./graph-picture.tsx";

export function Figure({ options, inputs }: FigureProps<Options, Inputs>) {
  const graph = preparedFor(inputs, inputs.file)?.graph;
  if (graph) return <GraphPicture graph={graph} player={options.player} />;
  return (
    <p>
      A simulator plays YETI with the deck “{inputs.file.name}”, {options.hand} cards in hand and{" "}
      {options.yetis} Yetis. It needs a browser with JavaScript.
    </p>
  );
}
