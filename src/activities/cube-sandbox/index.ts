import { assemble } from "../../math/cube/corners.ts";
import { type Cube, IDENTITY } from "../../math/cube/cube.ts";
import { readTurns } from "../../math/cube/notation.ts";
import type { Turn } from "../../math/cube/turns.ts";
import { range } from "../../math/lists.ts";
import type { Definition } from "../activity.ts";
import { readingOption } from "../cube/options.ts";
import { booleanOption, textOption, withDefault } from "../options.ts";

export interface Options {
  readonly sequence: string;
  readonly twisted: boolean;
}

export interface Inputs {
  readonly start: Cube;
  readonly turns: readonly Turn[];
}

const LONGEST_SEQUENCE = 10_000;

const ONE_CORNER_TWISTED = assemble({ pieces: range(8), twists: [1, 0, 0, 0, 0, 0, 0, 0] });

export const cubeSandbox: Definition<Options, Inputs> = {
  name: "cube-sandbox",
  title: "What does a sequence of turns do?",
  summary: "See a sequence of turns as cycles, with its order.",
  options: {
    sequence: withDefault(textOption("The turns to begin with.", LONGEST_SEQUENCE), "R U"),
    twisted: withDefault(booleanOption("Starts with one corner twisted, and shows twists."), false),
  },
  examples: {
    commutator: { sequence: "[R, U]" },
    "three-cycle": { sequence: "[R U R', D]" },
    "twisted-corner": { sequence: "", twisted: true },
  },
  load: async ({ sequence, twisted }) => ({
    start: twisted ? ONE_CORNER_TWISTED : IDENTITY,
    turns: readingOption("sequence", () => readTurns(sequence)),
  }),
};
