import { type Drawing, isPlane } from "../../math/graphs/drawing.ts";
import { wholeGraph } from "../../math/graphs/minor.ts";
import { GRAPH_NAMES } from "../../math/graphs/named.ts";
import { isPlanar } from "../../math/graphs/planarity/is-planar.ts";
import type { HintOffer, Rules } from "../activity.ts";
import { checkPlayable, graphNotices } from "../kit/graphs/common.ts";
import type { Kind } from "../kit/graphs/generator.ts";
import {
  chooseGraph,
  GRAPH_OPTIONS,
  type GraphInputs,
  type GraphOptions,
  layOut,
  loadGraphs,
  practiceOptions,
} from "../kit/graphs/source.ts";
import { speakingVerbatim } from "../kit/graphs/verbatim.ts";
import { choicesOption, OptionError, withDefault } from "../options.ts";
import { apply } from "./apply.ts";
import { describe } from "./describe.ts";
import { holds, judge } from "./judge.ts";
import {
  allowed,
  METHODS,
  type Method,
  type Move,
  moveSchema,
  NON_PLANAR_METHODS,
  PLANAR_METHODS,
  type Puzzle,
  type State,
} from "./state.ts";

export interface Options extends GraphOptions {
  readonly methods: readonly Method[];
}

function hints({ history }: State): HintOffer[] {
  // Until the graph is made smaller, this hint says only whether it is planar.
  const topic = history.length === 0 ? "whole graph" : undefined;
  return [
    { name: "track", label: "Am I on track?", cost: 1, topic },
    { name: "where", label: "Where should I look?", cost: 1 },
    { name: "move", label: "What is the next move?", cost: 1 },
  ];
}

/** If the methods can prove only one answer, the kind of graph that has it. */
function onlyProvable(methods: readonly Method[]): Kind | undefined {
  if (!PLANAR_METHODS.some((method) => methods.includes(method))) return "non-planar";
  if (!NON_PLANAR_METHODS.some((method) => methods.includes(method))) return "planar";
  return undefined;
}

function task(state: State): string {
  if (allowed(state, NON_PLANAR_METHODS).length === 0) return "Prove that this graph is planar.";
  if (allowed(state, PLANAR_METHODS).length === 0) return "Prove that this graph is not planar.";
  return "Is this graph planar? Prove it, one way or the other.";
}

export const rules: Rules<Options, GraphInputs, Puzzle, State, Move> = {
  name: "planarity",
  title: "Is this graph planar?",
  summary: "Prove that a graph is planar, or that it is not.",
  version: 2,
  task,
  options: {
    ...GRAPH_OPTIONS,
    methods: withDefault(choicesOption("The kinds of proof that are accepted.", METHODS), METHODS),
  },
  move: moveSchema,
  examples: {
    ...Object.fromEntries(GRAPH_NAMES.map((graph) => [graph, { graph }])),
    untangle: { size: 9, methods: ["drawing"] },
    "hidden-minor": { size: 8, methods: ["minor"] },
    "close-call": { size: 9, kind: "boundary" },
  },

  load: loadGraphs,
  notices: graphNotices,
  practice: practiceOptions,

  generate(options, inputs, random, version) {
    const { methods, layout } = options;
    const provable = onlyProvable(methods);
    // The boundary and "any" give both answers, so one-sided methods narrow them.
    const bothAnswers = options.kind !== "planar" && options.kind !== "non-planar";
    const kind = bothAnswers ? (provable ?? options.kind) : options.kind;
    const graph = chooseGraph({ ...options, kind }, inputs, random);

    if (provable && isPlanar(graph) !== (provable === "planar")) {
      const [truth, needed] =
        provable === "planar" ? ["not planar", NON_PLANAR_METHODS] : ["planar", PLANAR_METHODS];
      throw new OptionError(
        "methods",
        `this graph is ${truth}, and none of these methods can prove that. Add ${needed.join(" or ")}.`,
      );
    }
    const givesItAway = (drawing: Drawing) =>
      methods.includes("drawing") && isPlane(graph, drawing);
    return {
      graph: layOut(graph, layout, random, givesItAway),
      methods,
      ...(version === 1 && { lenient: true }),
    };
  },
  essence: ({ graph, methods }) => ({ graph, methods }),

  start(puzzle) {
    const { graph } = puzzle;
    checkPlayable(graph);
    const positions = { drawing: graph.positions, minor: graph.positions };
    return { ...puzzle, positions, faces: [], minor: wholeGraph(graph), history: [] };
  },

  ...speakingVerbatim({ apply, describe, judge }),
  isWrong: (_before, move, after) => move.type === "claim" && !holds(after, move),
  hints,
};
