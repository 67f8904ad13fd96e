/** A bare graph as JSON: `{"colours": [0, 1, 0], "edges": [[0, 1], [1, 2]]}`. */
import * as v from "valibot";
import { InputError } from "../../../text/input-error.ts";
import { numeral } from "../../../text/words.ts";
import { simpleGraph } from "../../graphs/graph.ts";
import { LEVEL_LIMITS, type Level } from "../level.ts";
import { renumbered } from "./numbering.ts";

const WHOLE = "must be a whole number, 0 or more";
const whole = v.pipe(v.number(WHOLE), v.safeInteger(WHOLE), v.minValue(0, WHOLE));
const PLACE = "must be a number within a billion of 0";
const coordinate = v.pipe(v.number(PLACE), v.minValue(-1e9, PLACE), v.maxValue(1e9, PLACE));
const PAR = "must be from 1 to 999";

function listOf<Item>(item: v.GenericSchema<unknown, Item>, most: number) {
  const tooLong = `may have at most ${numeral(most)} entries`;
  return v.pipe(v.array(item, "must be a list"), v.maxLength(most, tooLong));
}

const schema = v.object(
  {
    colours: listOf(whole, LEVEL_LIMITS.vertices),
    edges: listOf(v.strictTuple([whole, whole], "must be two vertices"), LEVEL_LIMITS.edges),
    positions: v.optional(
      listOf(v.strictTuple([coordinate, coordinate], "must be [x, y]"), LEVEL_LIMITS.vertices),
    ),
    title: v.optional(
      v.pipe(
        v.string("must be text"),
        v.maxLength(LEVEL_LIMITS.title, `may have at most ${LEVEL_LIMITS.title} characters`),
      ),
    ),
    par: v.optional(v.pipe(whole, v.minValue(1, PAR), v.maxValue(999, PAR))),
    proved: v.optional(v.boolean("must be true or false")),
  },
  "is missing",
);

function parse(text: string): v.InferOutput<typeof schema> {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  throw new InputError(path ? `${path} ${issue.message}.` : `this is not JSON: ${issue.received}`);
}

export function readJsonGraph(text: string): Level {
  const { colours, edges, ...about } = parse(text);
  const order = colours.length;
  const stray = edges.find((edge) => Math.max(...edge) >= order);
  if (stray) {
    throw new InputError(
      `the edge [${stray.join(", ")}] goes to vertex ${Math.max(...stray)}, which is missing. Vertices count from 0, and colours lists ${order}.`,
    );
  }
  if (about.positions && about.positions.length !== order) {
    throw new InputError(
      `positions lists ${about.positions.length} vertices, and colours ${order}.`,
    );
  }
  return renumbered({ ...simpleGraph(order, edges), colours, ...about });
}
