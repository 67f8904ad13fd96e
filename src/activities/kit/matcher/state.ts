/** The matcher's state and moves, which `bijection` and `catalan` share. */
import * as v from "valibot";
import {
  type Board,
  type Description,
  MOST_SHOWN,
  type Size,
} from "../../../math/bijections/family.ts";
import type { Check } from "../../../math/bijections/outcome.ts";
import type { Element } from "../../../math/language/values.ts";
import { choicesOption, withDefault } from "../../options.ts";

export const METHODS = ["matching", "quiz", "program"] as const;

export type Method = (typeof METHODS)[number];

export const METHODS_OPTION = withDefault(
  choicesOption("The ways in which a bijection may be shown.", METHODS),
  METHODS,
);

export const QUESTIONS = 3;
export const MOST_PROGRAMS = 200;

export interface Known {
  readonly id: string;
  readonly title: string;
  /** For each board, the place of each element's image. */
  readonly tables: readonly (readonly number[])[];
  imageOf(question: number): Element;
  /** It still counts in an old attempt, but no hint leads to it. These come last. */
  readonly roundabout?: boolean;
}

/** What every puzzle of the matcher has. */
export interface Posing {
  readonly methods: readonly Method[];
  /** The seed of the order in which the second family is laid out. */
  readonly shuffle: number;
  /** Version 1 took any prediction, any Catalan route, and programs that list a family. */
  readonly lenient?: boolean;
}

export interface Setup<Puzzle extends Posing = Posing> {
  readonly puzzle: Puzzle;
  readonly from: Description;
  readonly to: Description;
  readonly terms: Readonly<Record<string, string>>;
  readonly boards: readonly Board[];
  /** The plainest first. */
  readonly known: readonly Known[];
  readonly quiz: { readonly size: Size; readonly elements: readonly Element[] };
  /** The largest n on which a program is run. */
  readonly checked: number;
}

export interface State<Puzzle extends Posing = Posing> extends Setup<Puzzle> {
  /** For each board, the place of each element's partner. */
  readonly matches: readonly (readonly (number | undefined)[])[];
  readonly answers: readonly (Element | undefined)[];
  readonly program?: { readonly source: string; readonly check: Check };
  readonly programsChecked: number;
  /** The method of the latest move, which is the one that is judged. */
  readonly latest?: Method;
}

const place = v.pipe(v.number(), v.integer(), v.minValue(0));

/** Above the language's own limit, so that a long program is told what that limit is. */
const text = v.pipe(v.string(), v.maxLength(50_000));

export const programSchema = v.object({ type: v.literal("program"), source: text });

export const predictionSchema = v.object({
  type: v.literal("predict"),
  question: place,
  answer: text,
});

export type Prediction = v.InferOutput<typeof predictionSchema>;

export const moveSchema = v.variant("type", [
  v.object({ type: v.literal("match"), size: place, from: place, to: place }),
  v.object({ type: v.literal("unmatch"), size: place, from: place }),
  predictionSchema,
  programSchema,
]);

export type Move = v.InferOutput<typeof moveSchema>;

/** What it takes the interpreter to find: a program's check, or why a prediction is not in the family. */
export interface Finding {
  readonly check?: Check;
  readonly objection?: string;
}

export function methodOf({ type }: Move): Method {
  if (type === "program") return "program";
  return type === "predict" ? "quiz" : "matching";
}

/** Numbers a pair together with its tick or cross, so that a hint stays true after later moves. */
export function markedPair(board: number, from: number, to: number, right: boolean): number {
  return 2 * ((board * MOST_SHOWN + from) * MOST_SHOWN + to) + Number(right);
}

/** Whether a hint ticked this pair or crossed it, if it did either. */
export function markOn(focus: readonly number[], board: number, from: number, to?: number) {
  if (to === undefined) return undefined;
  return [true, false].find((right) => focus.includes(markedPair(board, from, to, right)));
}
