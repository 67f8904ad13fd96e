import { InputError, orFault } from "../../../../text/input-error.ts";
import type { FieldProps } from "../field.ts";

/** What a board shows for the text. While that cannot be read the board is locked, lest a tap wipe it. */
export function drawnFrom<T>({ text, locked }: FieldProps, blank: T, read: (text: string) => T) {
  const drawn = text.trim() === "" ? blank : orFault(() => read(text));
  return drawn instanceof InputError ? { drawn: blank, locked: true } : { drawn, locked };
}
