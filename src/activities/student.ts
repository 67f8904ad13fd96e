/** A student's ID, and the seed by which a personal puzzle is theirs. */
import type { Settings } from "./exercise.ts";

type Seeding = Pick<Settings, "id" | "seed" | "personal">;

const UNSEEN = /[\s\p{Cc}\p{Default_Ignorable_Code_Point}]/gu;

/** A student ID is blind to case, to spaces and to characters that cannot be seen. */
export function normaliseStudent(student: string): string {
  return student.normalize("NFKC").replace(UNSEEN, "").toUpperCase();
}

/** The seed of one student's variant. The exercise's id keeps a student's variants apart. */
export function seedFor({ id, seed, personal }: Seeding, student: string): string {
  return personal ? [seed, id ?? "", normaliseStudent(student)].join("/") : seed;
}

/** Whose variant of the exercise a seed poses, if it is anyone's. */
export function ownerOfSeed(settings: Seeding, seed: string): string | undefined {
  const prefix = seedFor(settings, "");
  const isVariant = settings.personal && seed.startsWith(prefix);
  return isVariant ? normaliseStudent(seed.slice(prefix.length)) : undefined;
}

/** The seed to replay an attempt on. It may spell the student's ID with an unseen character. */
export function seedToReplay(settings: Seeding, student: string, claimed: string): string {
  return ownerOfSeed(settings, claimed) === student ? claimed : seedFor(settings, student);
}
