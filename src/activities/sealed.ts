/**
 * Options and files may hold an exercise's answers. Where those are not to be revealed, a page
 * carries them packed. That keeps them from a look at its source, and not from a programmer.
 */
import * as v from "valibot";
import { InputError } from "../text/input-error.ts";
import { pack, unpack } from "./packing.ts";

const texts = v.record(v.string(), v.string());
const schema = v.object({ options: texts, files: texts });

export type Sealed = v.InferOutput<typeof schema>;

/** Gives nothing for what is too large. */
export const seal: (contents: Sealed) => string | undefined = pack;

export function unseal(text: string): Sealed {
  const result = v.safeParse(schema, unpack(text));
  if (result.success) return result.output;
  throw new InputError("This exercise has been damaged in copying. Copy it again.");
}
