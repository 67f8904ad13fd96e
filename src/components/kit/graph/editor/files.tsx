import { checkPlayable } from "../../../../activities/kit/graphs/common.ts";
import { WRITERS } from "../../../../math/graphs/formats/write.ts";
import { drawn } from "../../../../math/graphs/layout/network.ts";
import { type DrawnNetwork, multigraph, type Network } from "../../../../math/graphs/network.ts";
import { Button } from "../../button.tsx";
import { download } from "../../download.ts";

/** Puts a network on the board, by its own picture if it has one. */
export function placed(network: Network): DrawnNetwork {
  checkPlayable(multigraph(network));
  return drawn(network);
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

export function SaveAs({ network }: { network: DrawnNetwork }) {
  return (
    <fieldset class="row" aria-label="Save as">
      <small>Save as</small>
      {Object.entries(WRITERS).map(([name, { write, holds, ending, type }]) => (
        <Button
          key={name}
          look="quiet"
          label={name}
          disabled={network.labels.length === 0 || holds?.(network) === false}
          onClick={() => download(`graph.${ending}`, write(network), type)}
        />
      ))}
    </fieldset>
  );
}
