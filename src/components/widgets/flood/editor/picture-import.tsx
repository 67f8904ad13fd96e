import { useState } from "preact/hooks";
import type { Grid } from "../../../../math/flood/grid.ts";
import type { Board } from "../../../../math/flood/level.ts";
import type { Area } from "../../../../math/flood/picture/pixels.ts";
import type { PictureReading } from "../../../../math/flood/picture/read-picture.ts";
import { InputError } from "../../../../text/input-error.ts";
import { checkFileSize } from "../../../../text/text-file.ts";
import { count, quote } from "../../../../text/words.ts";
import { Button } from "../../../kit/button.tsx";
import { FileButton } from "../../../kit/file-button.tsx";
import { useJob } from "../../../kit/job.ts";
import { JobStatus } from "../../../kit/job-status.tsx";
import { useTasks } from "../../../shell/services.ts";
import type { tasks } from "../index.ts";
import { Mark } from "../marks.tsx";
import { GridForm, USUAL_GRID } from "./grid-form.tsx";

/** A larger picture is scaled down to this many pixels on its longer side. */
const LONGEST_SIDE = 1200;

async function decode(file: File): Promise<ImageData> {
  checkFileSize(file.name, file.size);
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (!bitmap) throw new InputError(`${quote(file.name)} is not a PNG or JPEG picture.`);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const pen = new OffscreenCanvas(width, height).getContext("2d");
  if (!pen) throw new InputError("This browser cannot read pictures.");
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, width, height);
  pen.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return pen.getImageData(0, 0, width, height);
}

/** The picture, with a frame round any part that was read. */
function Thumbnail({ image, area }: { image: ImageData; area?: Area }) {
  function draw(canvas: HTMLCanvasElement | null): void {
    const pen = canvas?.getContext("2d");
    if (!pen) return;
    pen.putImageData(image, 0, 0);
    pen.strokeStyle = "#0b62a4";
    pen.lineWidth = image.width / 40;
    if (area) pen.strokeRect(area.left, area.top, area.width, area.height);
  }
  const { width, height } = image;
  return <canvas ref={draw} width={width} height={height} role="img" aria-label="Your picture" />;
}

function WhatWasRead({ lattice: { grid }, palette }: PictureReading) {
  return (
    <div class="stack">
      <small role="status">
        Read {grid.columns} columns and {grid.rows} rows of {grid.shape}, in{" "}
        {count(palette.length, "colour")}. Correct the grid below, or paint over a mistake.
      </small>
      <div class="row">
        {palette.map((rgb, colour) => (
          <span key={colour} class="match">
            <i style={{ background: `rgb(${rgb.join(" ")})` }} />→<Mark colour={colour} />
          </span>
        ))}
      </div>
    </div>
  );
}

export function PictureImport({ take }: { take(board: Board): void }) {
  const run = useTasks<typeof tasks>();
  const job = useJob();
  const [image, setImage] = useState<ImageData>();
  const [reading, setReading] = useState<PictureReading>();
  const [grid, setGrid] = useState(USUAL_GRID);

  async function read({ width, height, data }: ImageData, signal: AbortSignal, given?: Grid) {
    const found = await run(
      "picture",
      { picture: { width, height, data }, grid: given },
      { signal },
    );
    setReading(found);
    setGrid(found.lattice.grid);
    take(found.board);
  }

  function open(file: File): void {
    setImage(undefined);
    setReading(undefined);
    job.start(async ({ signal }) => {
      const decoded = await decode(file);
      signal.throwIfAborted();
      setImage(decoded);
      await read(decoded, signal);
    });
  }

  function readOn(given: Grid): void {
    setGrid(given);
    if (image) job.start(({ signal }) => read(image, signal, given));
  }

  return (
    <>
      <div class="row">
        <FileButton label="Open a screenshot" accept="image/png,image/jpeg" open={open} />
        <small>It stays on your device.</small>
      </div>
      <JobStatus job={job} />
      {image && (
        <>
          <div class="reading">
            <Thumbnail image={image} area={reading?.lattice.area} />
            {reading ? (
              <WhatWasRead {...reading} />
            ) : (
              <Button label="Use the grid below" disabled={job.busy} onClick={() => readOn(grid)} />
            )}
          </div>
          <GridForm grid={grid} change={reading ? readOn : setGrid} />
        </>
      )}
    </>
  );
}
