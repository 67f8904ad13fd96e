/** The marks that a lecturer gives to written answers. They are kept apart, and so outlive marking again. */
import * as v from "valibot";
import { digest } from "../../math/hash.ts";
import { InputError } from "../../text/input-error.ts";
import type { Writing } from "../activity.ts";
import type { Results, Row } from "./marking.ts";

export const WRITTEN_FILE = "written.json";

export const writtenMarksSchema = v.record(v.string(), v.pipe(v.number(), v.minValue(0)));

/** By each answer's `key`. */
export type WrittenMarks = v.InferOutput<typeof writtenMarksSchema>;

export const WRITTEN_HEADER = { kind: "playproof-written-marks", format: 1 } as const;

const fileSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    kind: v.literal(WRITTEN_HEADER.kind),
    format: v.literal(WRITTEN_HEADER.format),
    marks: writtenMarksSchema,
  }),
);

export function readWrittenMarks(text: string): WrittenMarks {
  const result = v.safeParse(fileSchema, text);
  if (result.success) return result.output.marks;
  throw new InputError("That is not a file of written marks. Save one from the marking report.");
}

export function writeWrittenMarks(marks: WrittenMarks): string {
  return `${JSON.stringify({ ...WRITTEN_HEADER, marks }, null, 2)}\n`;
}

export interface WrittenAnswer extends Writing {
  /** It holds a digest of the text, so that a mark never passes to a rewritten answer. */
  readonly key: string;
  readonly mark?: number;
}

/** One person's, at the exercise in this column. */
export function writtenAnswers(results: Results, row: Row, column: number): WrittenAnswer[] {
  const { name } = results.examiners[column].set;
  return (row.outcomes[column]?.writings ?? []).map((writing) => {
    const key = `${name} ${writing.part} ${row.student} ${digest(writing.text)}`;
    const given = results.written?.[key];
    return { ...writing, key, mark: given && Math.min(given, writing.outOf) };
  });
}
