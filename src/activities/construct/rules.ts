import type { Format } from "../../math/graphs/formats/format.ts";
import { BLANK_SKETCH } from "../../math/graphs/sketch.ts";
import type { HintOffer, Rules, Verdict } from "../activity.ts";
import { FORMAT_OPTION } from "../kit/graphs/common.ts";
import { type GraphInputs, readGraphOption } from "../kit/graphs/source.ts";
import { speakingVerbatim } from "../kit/graphs/verbatim.ts";
import { open, solved } from "../kit/verdicts.ts";
import { booleanOption, OptionError, textOption } from "../options.ts";
import { apply } from "./apply.ts";
import { check } from "./check.ts";
import { judgeCollection } from "./collection.ts";
import { CONDITION_OPTIONS, type ConditionOptions, inWords } from "./conditions.ts";
import { generate } from "./generate.ts";
import { type Move, moveSchema, type Puzzle, type State } from "./state.ts";
import { describe } from "./words.ts";

export interface Options extends ConditionOptions {
  readonly example?: string;
  readonly format?: Format;
  readonly every?: boolean;
}

const HINTS: readonly HintOffer[] = [
  { name: "size", label: "How large?", cost: 1, topic: "size" },
  { name: "degrees", label: "Which degrees?", cost: 1, topic: "degrees" },
  { name: "move", label: "What is the next move?", cost: 1 },
];

export function judge(state: State): Verdict {
  const { sketch, conditions, claimed, shapes } = state;
  const failed = claimed && conditions.find((condition) => !check(sketch, condition).met);
  if (failed) return open(`One condition is “${inWords(failed)}”. ${check(sketch, failed).says}`);
  if (shapes) return judgeCollection(state);
  return claimed ? solved("Your graph meets every condition.") : open();
}

export const rules: Rules<Options, GraphInputs, Puzzle, State, Move> = {
  name: "construct",
  title: "Draw a graph that meets every condition.",
  summary: "Draw a graph with the properties that are asked for.",
  version: 1,
  options: {
    ...CONDITION_OPTIONS,
    example: textOption(
      "A graph that meets the conditions: a name, or edges such as a-b b-c.",
      20_000,
    ),
    format: FORMAT_OPTION,
    every: booleanOption("Whether every such graph is wanted, up to isomorphism."),
  },
  move: moveSchema,
  examples: {
    "degree-sequence": { degrees: "3 3 2 2 2", bipartite: true, example: "K2,3" },
    "cubic-planar": { vertices: 6, degrees: 3, planar: true, example: "prism" },
    "eight-faces": { vertices: 6, faces: 8, example: "octahedron" },
    "no-triangle": { clique: 2, chromatic: 3, example: "cycle-5" },
    "no-k4": { clique: "at most 3", chromatic: 4, example: "wheel-5" },
    "every-tree": { vertices: 6, edges: 5, connected: true, every: true },
    cage: { vertices: "at most 10", degrees: 3, girth: "at least 5", example: "petersen" },
  },

  async load({ example, src, format }, read) {
    if (example !== undefined && src !== undefined) {
      throw new OptionError("example", "it cannot go with “src”, which gives the example.");
    }
    return readGraphOption("example", example, { src, format }, read);
  },
  // The size of the example is a hint, so it is not told.
  notices: (inputs) => [
    ...new Set(
      inputs.flatMap(({ from, notices }) => [
        ...(from ? [`Read the example from ${from}.`] : []),
        ...notices,
      ]),
    ),
  ],
  practice: () => ({}),
  generate,
  isSlow: ({ every }) => every === true,
  essence: ({ conditions, shapes }) => (shapes ? { every: conditions } : conditions),
  task: ({ shapes }) =>
    shapes ? "Draw every graph that meets the conditions, up to isomorphism." : rules.title,
  start: (puzzle) => ({ ...puzzle, sketch: BLANK_SKETCH, claimed: false, found: [] }),
  ...speakingVerbatim({ apply, describe, judge }),
  isWrong: (_before, { type }, after) => {
    const { status, why } = judge(after);
    return (type === "claim" || type === "close") && status === "open" && why !== "";
  },
  hints: ({ found }) =>
    HINTS.map((offer) =>
      offer.topic && found.length > 0
        ? { ...offer, topic: `${offer.topic} ${found.length}` }
        : offer,
    ),
};
