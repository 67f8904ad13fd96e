/** An attempt as text for a URL. */
import * as v from "valibot";
import { InputError } from "../text/input-error.ts";
import { numeral } from "../text/words.ts";
import { attemptSchema } from "./attempt.ts";
import { MOST_UNPACKED_BYTES, pack, unpack } from "./packing.ts";

const LONGEST_LINK = 60_000;

const linkSchema = v.object({
  attempt: attemptSchema,
  /** The common options that travel with it. They are checked as options when it is opened. */
  settings: v.object({ prompt: v.optional(v.string()), hints: v.number(), reveal: v.boolean() }),
  /** The files that its options name. */
  files: v.record(v.string(), v.string()),
  /** Whether it opens as a replay of its moves, for someone who is marking. */
  review: v.optional(v.boolean()),
});

export type Link = v.InferOutput<typeof linkSchema>;

export function encodeLink(link: Link): string {
  const text = pack(link);
  if (text === undefined || text.length > LONGEST_LINK) throw tooLong();
  return text;
}

export function decodeLink(text: string): Link {
  if (text.length > LONGEST_LINK) throw tooLong();
  const result = v.safeParse(linkSchema, unpack(text));
  if (result.success) return result.output;
  throw new InputError(
    "This link is damaged, cut short, or from a later release. Ask for it again.",
  );
}

function tooLong(): InputError {
  return new InputError(
    `A link holds at most ${numeral(LONGEST_LINK)} characters, or ${numeral(MOST_UNPACKED_BYTES)} bytes unpacked.`,
  );
}
