import {
  fullMarks,
  gradebook,
  pointsOf,
  rounded,
} from "../../../activities/coursework/gradebook.ts";
import {
  notesOn,
  type Results,
  rowLabel,
  summary,
} from "../../../activities/coursework/marking.ts";
import { ExerciseTable } from "../../../export/exercise-table.tsx";
import { report } from "../../../export/report.tsx";
import type { Kit } from "../../../export/standalone.ts";
import { sum } from "../../../math/lists.ts";
import { Button } from "../../kit/button.tsx";
import { download } from "../../kit/download.ts";
import { useJob } from "../../kit/job.ts";
import { JobStatus } from "../../kit/job-status.tsx";

export function Marks({ results, kit }: { results: Results; kit: Kit }) {
  const job = useJob();
  const { rows } = results;
  const saveReport = async () => download("report.html", await report(results, kit), "text/html");
  return (
    <div class="card stack">
      <h2>3. Take the marks</h2>
      <p role="status">{summary(results)}</p>
      <div class="row">
        <Button
          look="primary"
          label="Download the gradebook"
          onClick={() => download("gradebook.csv", gradebook(results), "text/csv")}
        />
        <Button label="Download the report, with replays" onClick={() => job.start(saveReport)} />
      </div>
      <JobStatus job={job} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it. */}
      <div class="scroll stack" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th>Student</th>
              <th>Total, of {fullMarks(results)}</th>
              <th>Notes</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row, i) => (
              <tr key={i}>
                <th scope="row">{rowLabel(row)}</th>
                <td>{row.student && rounded(sum(pointsOf(results, row)))}</td>
                <td>{notesOn(results, row).join(" ")}</td>
              </tr>
            ))}
          </tbody>
        </table>
        <ExerciseTable results={results} />
      </div>
    </div>
  );
}
