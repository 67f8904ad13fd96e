import { useEffect, useState } from "preact/hooks";
import { levelFiles, namedLevel } from "../../../../activities/flood/levels.ts";
import type { Level } from "../../../../math/flood/level.ts";
import { regionGraph } from "../../../../math/flood/regions.ts";
import { useJob } from "../../../kit/job.ts";
import { JobStatus } from "../../../kit/job-status.tsx";
import { useServices } from "../../../shell/services.ts";
import { BoardPicture, boardViewBox } from "../board-picture.tsx";
import { GRAPH_VIEW_BOX, GraphPicture } from "../graph-picture.tsx";
import { firstPoints } from "../scene.ts";

function Thumbnail({ level }: { level: Level }) {
  const regions = regionGraph(level);
  const { grid } = level;
  const numbers = regions.members.map((_, v) => v + 1);
  return (
    <svg viewBox={grid ? boardViewBox(grid) : GRAPH_VIEW_BOX} aria-hidden="true">
      {grid ? (
        <BoardPicture grid={grid} regions={regions} />
      ) : (
        <GraphPicture graph={regions} points={firstPoints(level, regions)} numbers={numbers} />
      )}
    </svg>
  );
}

/** The course's levels, in the order of their files. */
export function Gallery({ choose }: { choose(name: string): void }) {
  const { read } = useServices();
  const job = useJob();
  const [levels, setLevels] = useState<{ name: string; level: Level }[]>([]);

  async function fetchLevels(): Promise<void> {
    const names = [...(await levelFiles(read)).keys()];
    const withLevel = async (name: string) => ({ name, level: await namedLevel(name, read) });
    setLevels(await Promise.all(names.map(withLevel)));
  }
  useEffect(() => job.start(fetchLevels), []);

  return (
    <>
      <JobStatus job={job} />
      <div class="gallery">
        {levels.map(({ name, level }) => (
          <button key={name} type="button" class="button" onClick={() => choose(name)}>
            <Thumbnail level={level} />
            {level.title ?? name} {level.par && <small>par {level.par}</small>}
          </button>
        ))}
      </div>
    </>
  );
}
