import type { GraphOptions } from "../../../../activities/kit/graphs/source.ts";
import type { Sketch } from "../../../../math/graphs/sketch.ts";
import type { Editor, EditorProps } from "../../../widget.ts";

/**
 * The graph editor, for an activity's widget. A reader's own graph may be anything, so `forAnyGraph`
 * overrides the options that were chosen to suit the author's.
 */
export function graphEditor<Options extends GraphOptions, State>(
  forAnyGraph: Partial<Options>,
  sketchOf: (state: State) => Sketch,
): Editor<Options, State> {
  async function load() {
    const { GraphEditor } = await import("./editor.tsx");
    const Editor = ({ options, state, ...rest }: EditorProps<Options, State>) => (
      <GraphEditor {...rest} options={{ ...options, ...forAnyGraph }} state={sketchOf(state)} />
    );
    return { Editor };
  }
  return { label: "Draw your own graph", isOffered: (options) => options.edit, load };
}
