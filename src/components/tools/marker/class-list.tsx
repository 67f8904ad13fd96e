import { useMemo, useState } from "preact/hooks";
import { gradeImport } from "../../../activities/coursework/grade-import.ts";
import type { Results } from "../../../activities/coursework/marking.ts";
import { type Roster, readRoster } from "../../../activities/coursework/roster.ts";
import { count } from "../../../text/words.ts";
import { Button } from "../../kit/button.tsx";
import { readChosenFile } from "../../kit/chosen-file.ts";
import { download } from "../../kit/download.ts";
import { useJob } from "../../kit/job.ts";
import { JobStatus } from "../../kit/job-status.tsx";
import { FileDrop } from "../file-drop.tsx";

/** Sets the marks against a class list, for the platform that it came from. */
export function ClassList({ results }: { results?: Results }) {
  const job = useJob();
  const [roster, setRoster] = useState<Roster>();
  const made = useMemo(() => results && roster && gradeImport(results, roster), [results, roster]);

  function open([file]: readonly File[]): void {
    setRoster(undefined);
    job.start(async () => setRoster(readRoster(await readChosenFile(file))));
  }

  return (
    <div class="card stack">
      <h2>4. Put them in Moodle or Canvas</h2>
      <FileDrop
        label="Export the class list or the grades from your platform as CSV, and drop that here."
        take={open}
      />
      <JobStatus job={job} />
      <p role="status">
        {roster && `The class list has ${count(roster.members.length, "person", "people")}.`}
      </p>
      {made && (
        <>
          <div class="row">
            <Button
              look="primary"
              label="Download import.csv"
              onClick={() => download("import.csv", made.csv, "text/csv")}
            />
            <p class="grow">{made.advice}</p>
          </div>
          {made.lists.map((list) => (
            <People key={list.title} {...list} />
          ))}
        </>
      )}
    </div>
  );
}

function People({ title, people }: { title: string; people: readonly string[] }) {
  return (
    <details open={people.length <= 10}>
      <summary>
        {title} ({people.length})
      </summary>
      <ul>
        {people.map((person, i) => (
          <li key={i}>{person}</li>
        ))}
      </ul>
    </details>
  );
}
