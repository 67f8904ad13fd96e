import { checkPlayable } from "../../../../activities/kit/graphs/source.ts";
import { fit, tangle } from "../../../../math/graphs/board.ts";
import { WRITERS } from "../../../../math/graphs/formats/write.ts";
import type { LabelledGraph } from "../../../../math/graphs/graph.ts";
import type { Sketch } from "../../../../math/graphs/sketch.ts";
import { seededRandom } from "../../../../math/random.ts";
import { Button } from "../../button.tsx";
import { download } from "../../download.ts";

export function sketchOf(graph: LabelledGraph): Sketch {
  checkPlayable(graph);
  return {
    ...graph,
    positions: graph.positions ? fit(graph.positions) : tangle(graph, seededRandom("sketch")),
  };
}

/** The handlers that let an element take a dropped file. */
export function dropping(open: (file: File) => void) {
  return {
    onDragOver(event: DragEvent): void {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    },
    onDrop(event: DragEvent): void {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      open(file);
    },
  };
}

export function SaveAs({ sketch }: { sketch: Sketch }) {
  return (
    <fieldset class="row" aria-label="Save as">
      <small>Save as</small>
      {Object.entries(WRITERS).map(([name, { write, ending, type }]) => (
        <Button
          key={name}
          look="quiet"
          label={name}
          disabled={sketch.order === 0}
          onClick={() => download(`graph.${ending}`, write(sketch), type)}
        />
      ))}
    </fieldset>
  );
}
