/** Brings a graph in from text or a file, and writes out the one on the board. */

import { MOST_VERTICES, type Move } from "../../../activities/construct/state.ts";
import type { LabelledGraph } from "../../../math/graphs/graph.ts";
import type { Sketch } from "../../../math/graphs/sketch.ts";
import { InputError } from "../../../text/input-error.ts";
import { Button } from "../../kit/button.tsx";
import { FileButton } from "../../kit/file-button.tsx";
import { dropping, SaveAs, sketchOf } from "../../kit/graph/editor/files.tsx";
import { HowRead, useGraphReader } from "../../kit/graph/editor/reader.tsx";
import { useJob } from "../../kit/job.ts";
import { useTextDraft } from "../../shell/drafts.ts";

export function Files({ sketch, play }: { sketch: Sketch; play(move: Move): boolean }) {
  const job = useJob();
  const [text, setText] = useTextDraft("graph");
  const reader = useGraphReader(job);

  function take(graph: LabelledGraph): void {
    if (graph.order > MOST_VERTICES) {
      throw new InputError(`A graph here may have at most ${MOST_VERTICES} vertices.`);
    }
    const { positions, edges, labels } = sketchOf(graph);
    play({ type: "replace", positions, edges, labels });
  }
  const open = (file: File) => reader.read(file, take);

  return (
    <div class="stack files" {...dropping(open)}>
      <div class="row">
        <textarea
          class="grow"
          rows={1}
          aria-label="A graph as text"
          placeholder="Type a-b b-c, paste or drop a file"
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <Button label="Draw it" onClick={() => reader.read(text, take)} />
        <FileButton label="Open a file" open={open} />
      </div>
      {!reader.outcome?.question && <SaveAs sketch={sketch} />}
      <HowRead job={job} outcome={reader.outcome} />
    </div>
  );
}
