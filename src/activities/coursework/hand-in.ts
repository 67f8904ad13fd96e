/** The file in which a student hands in their attempts, or carries them to another device. */
import * as v from "valibot";
import { InputError } from "../../text/input-error.ts";
import { numeral } from "../../text/words.ts";
import { normaliseStudent } from "../student.ts";

const MOST_HAND_IN_BYTES = 10_000_000;
const MOST_ENTRIES = 2000;

/** Its attempts are checked one by one, so that damage to one does not spoil the rest. */
const entrySchema = v.object({
  page: v.string(),
  exercise: v.string(),
  attempt: v.optional(v.unknown()),
  best: v.optional(v.unknown()),
});

const handInSchema = v.object({
  kind: v.literal("playproof-hand-in"),
  format: v.literal(1),
  student: v.pipe(v.string(), v.maxLength(300), v.transform(normaliseStudent), v.nonEmpty()),
  /** Other IDs under which some of the work was done, and which the student said were slips. */
  formerly: v.optional(v.array(v.pipe(v.string(), v.maxLength(300)))),
  entries: v.pipe(v.array(entrySchema), v.maxLength(MOST_ENTRIES)),
});

export type HandIn = v.InferOutput<typeof handInSchema>;
export type HandInEntry = HandIn["entries"][number];

export function writeHandIn(
  student: string,
  entries: readonly HandInEntry[],
  formerly: readonly string[] = [],
): { name: string; text: string } {
  const handIn: HandIn = { kind: "playproof-hand-in", format: 1, student, entries: [...entries] };
  if (formerly.length > 0) handIn.formerly = [...formerly];
  // A file of one exercise says which, so that it is not taken for the whole of the work.
  const isSingle = new Set(entries.map(({ exercise }) => exercise)).size === 1;
  const title = isSingle ? `${student}-${entries[0].exercise}` : student;
  return {
    name: `hand-in-${title.replace(/[^\p{L}\p{N}-]/gu, "_")}.json`,
    text: `${JSON.stringify(handIn)}\n`,
  };
}

export function checkHandInSize(bytes: number): void {
  if (bytes > MOST_HAND_IN_BYTES) {
    throw new InputError(`It is over the limit of ${numeral(MOST_HAND_IN_BYTES)} bytes.`);
  }
}

export function readHandIn(text: string): HandIn {
  checkHandInSize(text.length);
  const json = v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson()), text);
  if (!json.success) throw new InputError("It is cut short, or is not a hand-in.");
  const result = v.safeParse(handInSchema, json.output);
  if (result.success) return result.output;
  const [{ path, type, input }] = result.issues;
  const field = path?.[0].key;
  if (field === "format" && typeof input === "number") {
    throw new InputError("It was saved by a later release.");
  }
  if (field === "entries" && type === "max_length") {
    throw new InputError(`It is over the limit of ${numeral(MOST_ENTRIES)} entries.`);
  }
  if (field === "student") {
    throw new InputError(
      type === "max_length" ? "Its student ID is too long." : "It has no student ID.",
    );
  }
  throw new InputError(
    field === "entries" ? "Its list of attempts is damaged." : "It is not a hand-in.",
  );
}
