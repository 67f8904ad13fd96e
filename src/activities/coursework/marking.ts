/** From a pile of files to a row for each person. No one file can stop the rest being marked. */

import { groupBy } from "../../math/lists.ts";
import { InputError } from "../../text/input-error.ts";
import { count, list, quote } from "../../text/words.ts";
import { type Examiner, NO_ANSWERS } from "./examiner.ts";
import { type HandIn, readHandIn } from "./hand-in.ts";
import { handInTexts, isReceipt, nameOnReceipt } from "./hand-in-files.ts";
import { headings, type Paper, Script } from "./script.ts";
import { isClutter, type Submission } from "./submissions.ts";
import { isSamePerson, type Submitter, submitterOf } from "./submitters.ts";
import { type WrittenMarks, writtenAnswers } from "./written-marks.ts";

export type Row = Pick<Script, "student" | "submitter" | "files" | "outcomes" | "notes">;

export interface Results {
  readonly examiners: readonly Examiner[];
  readonly rows: readonly Row[];
  readonly written?: WrittenMarks;
}

/** Whose row it is, or for a file from nobody that could not be read, which file's. */
export function rowLabel({ student, submitter, files }: Row): string {
  return [student, submitter?.name].filter(Boolean).join(", ") || files[0];
}

export function studentCount({ rows }: Results): number {
  return rows.filter(({ student }) => student).length;
}

/** With one for any written answers that have no mark yet. */
export function notesOn(results: Results, row: Row): string[] {
  const waiting = headings(results.examiners).filter((_, column) =>
    writtenAnswers(results, row, column).some(({ mark }) => mark === undefined),
  );
  const unmarked = `Unmarked (${waiting.join(", ")}): A written answer has no mark yet.`;
  return waiting.length > 0 ? [...row.notes, unmarked] : row.notes;
}

export function summary(results: Results): string {
  const noted = results.rows.filter((row) => notesOn(results, row).length > 0).length;
  const sealed = results.examiners
    .filter(({ sealing }) => sealing?.hasAnswers === false)
    .map(({ set }) => ` ${quote(set.name)} is sealed. ${NO_ANSWERS}`);
  return `${count(studentCount(results), "student")} marked, and ${count(noted, "row")} with a note.${sealed.join("")}`;
}

interface Reading {
  readonly handIns: HandIn[];
  readonly faults: string[];
}

function read(submission: Submission): Reading {
  const reading: Reading = { handIns: [], faults: [] };
  function noting(step: () => unknown): void {
    try {
      step();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      reading.faults.push(error.message);
    }
  }
  noting(() => {
    for (const text of handInTexts(submission))
      noting(() => reading.handIns.push(readHandIn(text)));
  });
  return reading;
}

/** Blackboard's paths give only part of a username, and its receipts give the name. */
function withSubmitters(submissions: readonly Submission[]) {
  const all = submissions.map((submission) => ({ submission, from: submitterOf(submission) }));
  const names = new Map(
    all
      .map(({ submission, from }) => [from?.account, nameOnReceipt(submission)] as const)
      .filter(([, name]) => name),
  );
  return all.map(({ submission, from }) => ({
    submission,
    from: from && { ...from, name: names.get(from.account) ?? from.name },
  }));
}

/** `afterEach` is awaited, so that a page can draw its progress. */
export async function markAll(
  paper: Paper,
  submissions: readonly Submission[],
  afterEach: (done: number) => unknown,
): Promise<Results> {
  const register = new Register(paper);
  const all = withSubmitters(submissions);
  // A file from nobody joins the one person who used its ID, so those come last.
  all.sort((a, b) => Number(!a.from) - Number(!b.from));
  const unread: { path: string; from?: Submitter; faults: string[] }[] = [];

  for (const [index, { submission, from }] of all.entries()) {
    const { path } = submission;
    const { handIns, faults } = isClutter(path) ? { handIns: [], faults: [] } : read(submission);
    for (const handIn of handIns) {
      const script = register.scriptFor(handIn.student, from);
      if (!script.files.includes(path)) script.files.push(path);
      script.add(path, handIn);
    }
    if (handIns.length === 0 || faults.length > 0) {
      unread.push({ path, from, faults: isReceipt(path) && handIns.length === 0 ? [] : faults });
    }
    await afterEach(index + 1);
  }
  for (const { path, from, faults } of unread) register.addUnread(path, from, faults);
  return { examiners: paper.examiners, rows: register.close() };
}

/** Two people never share a row, whatever IDs they typed. */
class Register {
  private readonly scripts: Script[] = [];

  constructor(private readonly paper: Paper) {}

  scriptFor(student: string, from?: Submitter): Script {
    const sharing = this.scripts.filter((script) => script.student === student);
    const own = sharing.filter(({ submitter }) =>
      from ? submitter && isSamePerson(submitter, from) : !submitter || sharing.length === 1,
    );
    return own[0] ?? this.open(student, from);
  }

  addUnread(path: string, from: Submitter | undefined, faults: readonly string[]): void {
    if (!from && faults.length === 0) return;
    const script = (from && this.scriptsFrom(from)[0]) ?? this.open("", from);
    if (faults.length > 0 && !script.files.includes(path)) script.files.push(path);
    const name = from && path.replace(/.*[\\/]/, "");
    for (const fault of faults) script.remark("Damaged", fault, name);
  }

  close(): Row[] {
    const marked = this.scripts.filter(({ student }) => student);
    const unmarked = this.scripts.filter(({ student }) => !student);
    for (const sharing of groupBy(marked, ({ student }) => student).values()) {
      const names = list(sharing.map(({ submitter, files }) => submitter?.name ?? files[0]));
      const text = `${names} each handed in work under this ID, and each has a row.`;
      for (const script of sharing.length > 1 ? sharing : []) script.remark("Duplicate", text);
    }
    for (const script of marked) {
      const ids = script.submitter ? this.scriptsFrom(script.submitter) : [];
      const text = `this person handed in work under the IDs ${list(ids.map((own) => own.student))}.`;
      if (ids.length > 1) script.remark("Duplicate", text);
    }
    for (const script of unmarked) {
      if (script.notes.length === 0) script.remark("Missing", "This person handed in no file.");
    }
    marked.sort((a, b) => Number(a.student > b.student) - Number(a.student < b.student));
    return [...marked, ...unmarked];
  }

  private scriptsFrom(from: Submitter): Script[] {
    return this.scripts.filter(
      ({ submitter }) => submitter?.account === from.account && isSamePerson(submitter, from),
    );
  }

  private open(student: string, from?: Submitter): Script {
    const script = new Script(this.paper, student, from);
    this.scripts.push(script);
    return script;
  }
}
