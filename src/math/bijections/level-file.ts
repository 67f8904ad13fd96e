/** Reads a level file: two families and the known bijections between them, in YAML and pseudocode. */
import * as v from "valibot";
import {
  checked,
  fields,
  lines,
  prose,
  proseOrBlank,
  several,
  whole,
} from "../../text/structured.ts";
import { Yaml } from "../../text/yaml.ts";
import { asProgram } from "../language/program.ts";
import { DRAWINGS } from "./family.ts";

const LARGEST_N = 60;

const code = prose(10_000);
const size = whole(0, LARGEST_N);

const named = (most: number) =>
  v.optional(lines(v.pipe(v.string(), v.maxLength(100, "the name is too long")), code, most), {});

const family = {
  title: prose(200),
  definition: v.optional(proseOrBlank(2000), ""),
  form: v.optional(proseOrBlank(500), ""),
  drawing: v.optional(v.picklist(DRAWINGS, `it must be one of ${DRAWINGS.join(", ")}`), "text"),
  elements: code,
  symmetries: named(3),
  statistics: named(10),
};

const large = fields({ n: whole(1, 1000), k: v.optional(whole(0, 1000)), element: code });

const schema = fields({
  title: prose(200),
  sizes: several(size, 8),
  checked: size,
  quiz: v.optional(size),
  k: v.optional(size),
  "other-k": v.optional(several(size, 8)),
  hint: v.optional(prose(2000)),
  terms: named(20),
  from: fields(family),
  to: fields({ ...family, conditions: named(10) }),
  large: v.optional(large),
  maps: several(
    fields({
      title: prose(200),
      program: v.pipe(code, v.transform(asProgram)),
      proof: v.optional(proseOrBlank(5000), ""),
    }),
    6,
  ),
});

export type LevelFile = v.InferOutput<typeof schema>;

export function readLevelFile(text: string): LevelFile {
  return checked(schema, new Yaml(text).value());
}
