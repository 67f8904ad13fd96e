/** Lets a reader draw, type or generate a graph for any graph activity. */

import { useEffect, useState } from "preact/hooks";
import * as v from "valibot";
import type { GraphOptions } from "../../../../activities/kit/graphs/source.ts";
import { writeEdgeList } from "../../../../math/graphs/formats/dashes.ts";
import { describeSize } from "../../../../math/graphs/graph.ts";
import {
  BLANK_SKETCH,
  type Sketch,
  withEdgeToggled,
  withoutVertex,
  withVertex,
} from "../../../../math/graphs/sketch.ts";
import { useDraft } from "../../../shell/drafts.ts";
import { useServices, useStyles } from "../../../shell/services.ts";
import type { EditorProps } from "../../../widget.ts";
import { EditorActions } from "../../editor-actions.tsx";
import { FileButton } from "../../file-button.tsx";
import { useJob } from "../../job.ts";
import { Tabs } from "../../tabs.tsx";
import { useUndoable } from "../../undoable.ts";
import styles from "./editor.css";
import { dropping, SaveAs, sketchOf } from "./files.tsx";
import { GeneratorForm } from "./generator-form.tsx";
import { HowRead, useGraphReader } from "./reader.tsx";
import { SketchPad, type Strokes } from "./sketch-pad.tsx";

/** The options that said where the last graph came from. */
const NO_SOURCE = {
  src: undefined,
  format: undefined,
  size: undefined,
  density: undefined,
  kind: undefined,
};

const pairs = v.array(v.tuple([v.number(), v.number()]));
const SKETCH: v.GenericSchema<unknown, Sketch> = v.object({
  order: v.number(),
  labels: v.array(v.string()),
  edges: pairs,
  positions: pairs,
});

const PANELS = [
  ["draw", "Draw"],
  ["generate", "Random"],
  ["files", "Files"],
] as const;
type Panel = (typeof PANELS)[number][0];

export function GraphEditor({
  options,
  state: start,
  done,
  cancel,
}: EditorProps<GraphOptions, Sketch>) {
  useStyles(styles);
  const { announce } = useServices();
  const job = useJob();
  const [panel, setPanel] = useState<Panel>("draw");
  const [sketch = start, setSketch] = useDraft("sketch", SKETCH);
  const history = useUndoable(sketch, setSketch);
  const [typed, setTyped] = useDraft("text", v.string());
  const reader = useGraphReader(job);

  function show(next: Sketch): void {
    job.cancel();
    history.change(() => next);
    reader.forget();
    announce(`The graph has ${describeSize(next.order, next.edges.length)}.`);
  }

  /** A change that was not typed puts the graph's own text back in the field. */
  function change(next: Sketch): void {
    setTyped(undefined);
    show(next);
  }

  function type(text: string): void {
    setTyped(text);
    if (text.trim()) reader.read(text, (graph) => show(sketchOf(graph)));
    else show(BLANK_SKETCH);
  }

  // Text that was left with a mistake or a doubt in it is read again, so that this is shown.
  useEffect(() => void (typed?.trim() && reader.read(typed, (graph) => show(sketchOf(graph)))), []);

  const open = (file: File) => reader.read(file, (graph) => change(sketchOf(graph)));

  function undo(): void {
    job.cancel();
    setTyped(undefined);
    reader.forget();
    history.undo();
  }

  const strokes: Strokes = {
    addVertex: (at) => change(withVertex(sketch, at)),
    removeVertex: (vertex) => change(withoutVertex(sketch, vertex)),
    toggleEdge: (edge) => change(withEdgeToggled(sketch, edge)),
    move: (vertex, to) => change({ ...sketch, positions: sketch.positions.with(vertex, to) }),
    arrange: (positions) => change({ ...sketch, positions }),
  };
  const play = () =>
    done({ ...options, ...NO_SOURCE, graph: writeEdgeList(sketch), layout: "given" });

  return (
    <div class="graph-editor" {...dropping(open)}>
      <SketchPad sketch={sketch} strokes={strokes} />
      <div class="stack">
        <Tabs<Panel> label="Ways to make a graph" tabs={PANELS} current={panel} choose={setPanel} />
        {panel === "draw" && (
          <>
            <p>Tap the board to add a vertex. Tap two vertices to join them, or to part them.</p>
            <label class="stack">
              <small>Or type its edges or a name such as petersen, or paste a graph file.</small>
              <textarea
                rows={3}
                spellcheck={false}
                autocapitalize="off"
                value={typed ?? writeEdgeList({ ...sketch, positions: undefined })}
                onInput={(event) => type(event.currentTarget.value)}
              />
            </label>
          </>
        )}
        {panel === "generate" && (
          <GeneratorForm take={(make) => job.start(async () => change(sketchOf(make())))} />
        )}
        {panel === "files" && (
          <>
            <div class="row">
              <FileButton label="Open a file" open={open} />
              <small>or drop one on the board.</small>
            </div>
            <SaveAs sketch={sketch} />
          </>
        )}
        <HowRead job={job} outcome={reader.outcome} />
      </div>
      <div class="outcome">
        <EditorActions
          label="Play this graph"
          ready={
            sketch.order > 0 && (!reader.outcome?.question || reader.outcome.chosen !== undefined)
          }
          draft={{
            canUndo: history.canUndo,
            undo,
            clear: () => change(BLANK_SKETCH),
          }}
          play={() => job.start(play)}
          cancel={cancel}
        />
      </div>
    </div>
  );
}
