import { Button } from "./button.tsx";
import type { Job } from "./job.ts";

/** A job's progress with a way to cancel it, or why it failed. */
export function JobStatus({ job }: { job: Job }) {
  if (job.error) {
    return (
      <p class="problem" role="alert">
        {job.error}
      </p>
    );
  }
  if (!job.busy) return null;
  return (
    <div class="row">
      {job.share === undefined ? (
        <progress key="unknown" aria-label="Working" />
      ) : (
        <progress aria-label="Done so far" value={job.share} />
      )}
      <p class="grow">{job.progress ?? "Working…"}</p>
      <Button label="Cancel" onClick={job.cancel} />
    </div>
  );
}
