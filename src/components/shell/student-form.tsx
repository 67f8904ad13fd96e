import { useState } from "preact/hooks";
import { isEmpty } from "../../activities/coursework/work.ts";
import { normaliseStudent } from "../../activities/student.ts";
import { count } from "../../math/words.ts";
import { Button } from "../parts/button.tsx";
import { Frame } from "./frame.tsx";
import { type Identity, NOBODY } from "./identity.ts";
import { MenuItem } from "./menu-item.tsx";
import { announceStoreChange } from "./storage.ts";

interface Props {
  readonly identity: Identity;
  /** Is called once the ID has been changed, or kept. */
  done?(): void;
}

/** Has an ID confirmed, since a slip in it gives someone else's puzzles, and asks whose the work is. */
export function StudentForm({ identity, done }: Props) {
  const current = identity.student;
  const [typed, setTyped] = useState("");
  const [confirming, setConfirming] = useState(false);
  const [claiming, setClaiming] = useState(current === NOBODY);
  const student = normaliseStudent(typed);
  const unclaimed = identity.savesOf(NOBODY).filter(({ work }) => !isEmpty(work)).length;
  const isChange = current !== NOBODY && student !== current;

  function become(...claimed: string[]): void {
    identity.become(student, claiming ? [...claimed, NOBODY] : claimed);
    announceStoreChange();
    done?.();
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (!confirming) setConfirming(student !== "");
    else if (!isChange) become();
  }

  function edit(text: string): void {
    setTyped(text);
    setConfirming(false);
  }

  const question = isChange
    ? `Is ${student} right, and is the work done under ${current} yours?`
    : `Is ${student} right? Work done under another ID earns no mark.`;
  return (
    <form class="stack" onSubmit={submit}>
      <div class="row">
        <label class="field">
          Student ID
          <input
            value={typed}
            maxLength={100}
            required
            autocomplete="off"
            spellcheck={false}
            onInput={(event) => edit(event.currentTarget.value)}
          />
        </label>
        <Button
          submit
          look="primary"
          label={confirming && !isChange ? `Yes, I am ${student}` : "Continue"}
          disabled={confirming && isChange}
        />
        {current !== NOBODY && done && <Button label={`Keep ${current}`} onClick={done} />}
      </div>
      <p role="status">{confirming && question}</p>
      {confirming && unclaimed > 0 && (
        <label class="field">
          <input type="checkbox" checked={claiming} onChange={() => setClaiming(!claiming)} />
          The work done here with no ID, on {count(unclaimed, "exercise")}, is mine
        </label>
      )}
      {confirming && isChange && (
        <div class="menu choices">
          <MenuItem
            label={`Yes, I am ${student}, another person`}
            note={`The work stays with ${current}, and is here when they come back.`}
            onClick={() => become()}
          />
          <MenuItem
            label={`${current} was my typing slip`}
            note={`The work moves to ${student}. A personal puzzle depends on the ID, so it must be solved again.`}
            onClick={() => become(current)}
          />
        </div>
      )}
    </form>
  );
}

/** What a personal exercise shows until it knows whose puzzle to pose. */
export function IdentityGate(props: { title: string; prompt?: string; identity: Identity }) {
  return (
    <Frame title={props.title} prompt={props.prompt}>
      <div class="body stack">
        <p>Every student gets a puzzle of their own. Your ID stays in this browser.</p>
        <StudentForm identity={props.identity} />
      </div>
    </Frame>
  );
}
