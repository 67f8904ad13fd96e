/** Between this browser's saved work and a hand-in file. */
import * as v from "valibot";
import { type Attempt, bestSchema } from "../../activities/attempt.ts";
import { type HandInEntry, readHandIn, writeHandIn } from "../../activities/coursework/hand-in.ts";
import {
  attemptsIn,
  bestsIn,
  combine,
  isAttempt,
  NO_WORK,
  partition,
  type Work,
} from "../../activities/coursework/work.ts";
import { InputError } from "../../math/input-error.ts";
import { download } from "../parts/download.ts";
import { readChosenFile } from "./files.ts";
import { type Identity, NOBODY } from "./identity.ts";
import type { Saves } from "./saves.ts";

/**
 * The first entry is the work that `fits` the puzzle as it is now set, if any does. A mark on another
 * form of the exercise follows in an entry of its own, since the lecturer may change it back.
 */
export function entriesOf(
  { place: { page, exercise }, work }: Saves,
  fits: (attempt: Attempt) => boolean,
): HandInEntry[] {
  const [fitting] = partition(work, fits);
  const attempt = attemptsIn(fitting)[0] ?? work.set ?? work.kept.at(-1)?.attempt;
  const [best, ...others] = bestsIn(work).sort(
    (a, b) => Number(fits(b.attempt)) - Number(fits(a.attempt)) || b.mark - a.mark,
  );
  if (attempt === undefined && best === undefined) return [];
  return [
    { page, exercise, attempt, best },
    ...others.map((other) => ({ page, exercise, best: other })),
  ];
}

export function workIn(entries: readonly HandInEntry[]): Work {
  const each = entries.map(({ attempt, best }) => ({
    set: attempt,
    best: v.is(bestSchema, best) ? best : undefined,
    kept: [],
  }));
  return each.reduce(combine, NO_WORK);
}

export function isEntryOn(entry: HandInEntry, fits: (attempt: Attempt) => boolean): boolean {
  const { set, best } = workIn([entry]);
  return [set, best?.attempt].filter(isAttempt).some(fits);
}

/** Gives the file's name. */
export function saveHandIn(student: string, entries: readonly HandInEntry[]): string {
  const { name, text } = writeHandIn(student, entries);
  download(name, text, "application/json");
  return name;
}

/** Only its own student may open a hand-in. A browser that has no ID yet takes the hand-in's. */
export async function openHandIn(file: File, identity: Identity, student = identity.student) {
  const handIn = readHandIn(await readChosenFile(file));
  if (student === NOBODY) identity.become(handIn.student, [NOBODY]);
  else if (student !== handIn.student) {
    throw new InputError(
      `That hand-in is ${handIn.student}’s, and your ID is ${student}. Change your ID first if it is yours.`,
    );
  }
  return handIn;
}
