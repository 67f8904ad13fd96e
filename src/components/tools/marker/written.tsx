import type { Results } from "../../../activities/coursework/marking.ts";
import {
  readWrittenMarks,
  WRITTEN_FILE,
  type WrittenMarks,
  writeWrittenMarks,
} from "../../../activities/coursework/written-marks.ts";
import { WrittenAnswers } from "../../../export/written-answers.tsx";
import { Button } from "../../kit/button.tsx";
import { readChosenFile } from "../../kit/chosen-file.ts";
import { download } from "../../kit/download.ts";
import { useJob } from "../../kit/job.ts";
import { JobStatus } from "../../kit/job-status.tsx";
import { FileDrop } from "../file-drop.tsx";

export function Written({ results, keep }: { results: Results; keep(marks: WrittenMarks): void }) {
  const job = useJob();
  const { written = {} } = results;

  function onMark(key: string, mark: number | undefined): void {
    const { [key]: _, ...others } = written;
    keep(mark === undefined ? others : { ...others, [key]: mark });
  }

  const add = async (file: File) =>
    keep({ ...written, ...readWrittenMarks(await readChosenFile(file)) });

  return (
    <div class="card stack">
      <h2>Mark the written answers</h2>
      <p>Each mark goes into the gradebook below, and this browser keeps it.</p>
      <WrittenAnswers results={results} onMark={onMark} />
      <FileDrop
        label={`Drop a ${WRITTEN_FILE} here, to add the marks from a report.`}
        take={([file]) => job.start(() => add(file))}
      />
      <div class="row">
        <Button
          label="Download the written marks"
          onClick={() => download(WRITTEN_FILE, writeWrittenMarks(written), "application/json")}
        />
      </div>
      <JobStatus job={job} />
    </div>
  );
}
