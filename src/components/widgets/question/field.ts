import type { ComponentChildren } from "preact";
import type { Remark } from "../../../activities/question/kind.ts";

/** Every answer is text. A field is a way to write it: by typing, ticking, drawing or placing cards. */
export interface FieldProps<Task = unknown> {
  readonly task: Task;
  readonly text: string;
  readonly locked: boolean;
  /** The id of what the part asks. */
  readonly labelledBy: string;
  /** TeX that shows how the text is being read. */
  readonly echo?: string;
  /** What the judge said of this very text. */
  readonly remarks?: readonly Remark[];
  /** The button that offers the answer. */
  readonly button: ComponentChildren;
  change(text: string): void;
}

/** By the kind of part. */
export type Fields = Readonly<Record<string, (props: FieldProps<never>) => ComponentChildren>>;
