/** The line at the foot of a game. */
import type { State } from "../../../activities/yeti/state.ts";
import { isFull } from "../../../math/yeti/rules.ts";
import { count } from "../../../text/words.ts";
import { Button } from "../../kit/button.tsx";
import { useJob } from "../../kit/job.ts";
import { JobStatus } from "../../kit/job-status.tsx";
import { useServices } from "../../shell/services.ts";

export function Score({ state }: { state: State }) {
  const figures = [
    `Round ${Math.max(1, state.round)}`,
    count(state.mat.filter(isFull).length, "full field"),
    count(state.wrongPairs, "wrong pair"),
  ];
  return <small class="score">{figures.join(" · ")}</small>;
}

export function PrintButton({ state }: { state: State }) {
  const job = useJob();
  const { announce } = useServices();
  async function save(): Promise<void> {
    (await import("./print.tsx")).savePrintable(state.puzzle);
    announce("The deck and mat were saved as a page to print.");
  }
  return (
    <div class="row to-print">
      {job.error && <JobStatus job={job} />}
      <Button look="quiet" label="Deck and mat to print" onClick={() => job.start(save)} />
    </div>
  );
}
