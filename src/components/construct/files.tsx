/** Brings a graph in from text or a file, and writes out the one on the board. */

import { useState } from "preact/hooks";
import { MOST_VERTICES, type Move } from "../../activities/construct/state.ts";
import type { Reading } from "../../math/graphs/formats/builder.ts";
import { readTypedGraph } from "../../math/graphs/formats/read.ts";
import type { Sketch } from "../../math/graphs/sketch.ts";
import { InputError } from "../../math/input-error.ts";
import { dropping, firstSketch, readGraphFile, SaveAs } from "../graph/editor/files.tsx";
import { Button } from "../parts/button.tsx";
import { FileButton } from "../parts/file-button.tsx";
import { useJob } from "../parts/job.ts";
import { useTextDraft } from "../shell/drafts.ts";

export function Files({ sketch, play }: { sketch: Sketch; play(move: Move): boolean }) {
  const job = useJob();
  const [text, setText] = useTextDraft("graph");
  const [notices, setNotices] = useState<readonly string[]>([]);

  function take(readings: readonly Reading[]): void {
    if (readings[0].graph.order > MOST_VERTICES) {
      throw new InputError(`A graph here may have at most ${MOST_VERTICES} vertices.`);
    }
    const first = firstSketch(readings);
    setNotices(first.notices);
    const { positions, edges, labels } = first.sketch;
    play({ type: "replace", positions, edges, labels });
  }
  const open = (file: File) => job.start(async () => take(await readGraphFile(file)));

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
        <Button
          label="Draw it"
          onClick={() => job.start(async () => take(await readTypedGraph(text)))}
        />
        <FileButton label="Open a file" open={open} />
      </div>
      <SaveAs sketch={sketch} />
      <p class={job.error ? "problem" : undefined} role="status">
        {job.error ?? notices.join(" ")}
      </p>
    </div>
  );
}
