/** A question in play: the latest reply to each part. */
import * as v from "valibot";
import { range } from "../../math/lists.ts";
import { type Finding, KEPT, type Kind } from "./kind.ts";
import type { PosedPart, Puzzle } from "./pose.ts";

export interface Reply extends Omit<Finding, "advice"> {
  readonly typed: string;
  /** Its reading's. */
  readonly text: string;
}

export interface State extends Puzzle {
  readonly replies: readonly (Reply | undefined)[];
}

export const LONGEST_REPLY = 10_000;

export const moveSchema = v.object({
  type: v.literal("answer"),
  part: v.pipe(v.number(), v.integer(), v.minValue(0)),
  answer: v.pipe(v.string(), v.maxLength(LONGEST_REPLY)),
});

export type Move = v.InferOutput<typeof moveSchema>;

export const letterOf = (part: number) => `(${"abcdefghij"[part]})`;

export const isRight = ({ replies }: State, part: number) => replies[part]?.status === "right";

/** The parts that are neither right, nor waiting for a marker. */
export function unsettled(state: State): number[] {
  return range(state.parts.length).filter(
    (part) => !isRight(state, part) && state.replies[part]?.status !== "kept",
  );
}

export function isForeseen(
  kind: Kind,
  { answer, text }: { answer: unknown; text: string },
  foreseen: string,
  task: unknown,
): boolean {
  return text === foreseen || (kind.matches?.(answer, foreseen, task) ?? false);
}

/** Throws an `InputError` if the text cannot be read. */
export function replyTo(kind: Kind, { task, secret }: PosedPart, typed: string): Reply {
  const reading = kind.read(typed, task);
  const { text } = reading;
  if (!secret) return { typed, text, ...KEPT };
  const { advice, says, ...finding } = kind.judge(reading.answer, secret.key, task);
  const mistake =
    finding.status === "wrong"
      ? secret.mistakes.find(({ answer }) => isForeseen(kind, reading, answer, task))
      : undefined;
  const more = finding.status === "right" ? secret.explanation : (mistake?.feedback ?? advice);
  return { ...finding, typed, text, says: [says, more].filter(Boolean).join(" ") };
}
