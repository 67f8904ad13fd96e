/** One widget's own hand-in. A browser keeps an iframe's storage from the course's progress page. */
import { useState } from "preact/hooks";
import type { Attempt } from "../../activities/attempt.ts";
import { attemptsIn, combine } from "../../activities/coursework/work.ts";
import { InputError } from "../../math/input-error.ts";
import { Button } from "../parts/button.tsx";
import { FileButton } from "../parts/file-button.tsx";
import { useJob } from "../parts/job.ts";
import { JobStatus } from "../parts/job-status.tsx";
import { Identity, NOBODY } from "./identity.ts";
import { Saves } from "./saves.ts";
import type { Session } from "./session.ts";
import { announceStoreChange } from "./storage.ts";
import { StudentForm } from "./student-form.tsx";
import { entriesOf, isEntryOn, openHandIn, saveHandIn, workIn } from "./transfer.ts";

interface Props {
  readonly session: Session;
  /** There is none where a platform gives the ID. */
  readonly identity?: Identity;
}

export function HandIn({ session, identity }: Props) {
  const { student, saves, setPuzzle } = session;
  const { store, place } = saves;
  const job = useJob();
  const [changing, setChanging] = useState(false);
  const [outcome, setOutcome] = useState("");
  const fits = (attempt: Attempt) => setPuzzle.fits(attempt);

  function save(): void {
    const { page, exercise } = place;
    const entries = entriesOf(saves, fits);
    const untouched = [{ page, exercise, attempt: session.record.attempt }];
    setOutcome(`Saved as ${saveHandIn(student, entries.length > 0 ? entries : untouched)}.`);
  }

  async function restore(file: File): Promise<void> {
    setOutcome("");
    const handIn = await openHandIn(file, identity ?? new Identity(store, place.course), student);
    const given = workIn(handIn.entries.filter((entry) => isEntryOn(entry, fits)));
    new Saves(store, place, handIn.student).update((work) => combine(work, given));
    announceStoreChange();
    if (attemptsIn(given).length === 0) {
      throw new InputError("That hand-in holds no attempt at this puzzle.");
    }
    setOutcome("Your work on this puzzle has been restored.");
  }

  const isAsking = identity && (student === NOBODY || changing);
  return (
    <div class="stack">
      {isAsking ? (
        <StudentForm identity={identity} done={() => setChanging(false)} />
      ) : (
        <p>
          The file holds your ID, {student}, and your moves on the set puzzle. Send it where your
          lecturer asks.
        </p>
      )}
      <div class="row">
        {!isAsking && <Button look="primary" label="Save the file" onClick={save} />}
        {!isAsking && identity && (
          <Button label="Change the ID" onClick={() => setChanging(true)} />
        )}
        <FileButton
          look="quiet"
          label="Restore from a hand-in"
          open={(file) => job.start(() => restore(file))}
        />
      </div>
      <JobStatus job={job} />
      <p role="status">{outcome}</p>
    </div>
  );
}
