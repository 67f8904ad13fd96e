/** Makes a whole activity out of claims about a graph. */
import { defaultLabels } from "../../../math/graphs/graph.ts";
import { drawn } from "../../../math/graphs/layout/network.ts";
import { meshEdges, meshPoints } from "../../../math/graphs/mesh.ts";
import { multigraph, networkOf } from "../../../math/graphs/network.ts";
import { verbatim } from "../../../text/verbatim.ts";
import type { Activity, Sourced } from "../../activity.ts";
import { integerOption, type OptionTable, type RawOptions } from "../../options.ts";
import { loadNetworks, type NetworkInputs, type NetworkOptions } from "../graphs/network-source.ts";
import {
  checkOneSource,
  checkPlayable,
  GRAPH_OPTIONS,
  graphNotices,
  separateGraphs,
} from "../graphs/source.ts";
import { speakingVerbatim, verbatimHint } from "../graphs/verbatim.ts";
import { judge, step } from "./play.ts";
import { HINTS, hint, report, solve } from "./solver.ts";
import type { Generator, Spec } from "./spec.ts";
import { givenOf, type Move, moveSchema, type Puzzle, type State, toolsOf } from "./state.ts";

export interface Certificate<Own = object, Terms = object>
  extends Activity<NetworkOptions & Own, NetworkInputs, Puzzle<Terms>, State<Terms>, Move> {
  readonly spec: Spec<Own, Terms>;
  /** The same options, but for another graph. */
  withGraph(options: Sourced<NetworkOptions & Own>, graph?: string): RawOptions;
}

const MESH: Generator<unknown> = {
  sizes: { least: 4, most: 40, usual: 9 },
  options: [],
  make(order, random) {
    const positions = meshPoints(order, random);
    return networkOf({
      order,
      edges: meshEdges(positions),
      labels: defaultLabels(order),
      positions,
    });
  },
};

export function certificate<Own extends object, Terms extends object>(
  spec: Spec<Own, Terms>,
): Certificate<Own, Terms> {
  const { name, title, summary, version = 1, examples = {}, keeps = [] } = spec;
  const generator: Generator<Own> = spec.generator ?? MESH;
  const { least, most, usual } = generator.sizes;
  const generating = ["size", ...(generator.options ?? [])];

  function withGraph(options: object, graph?: string): RawOptions {
    const unset = ["src", "format", ...generating].map((option) => [option, undefined]);
    return { ...options, ...Object.fromEntries(unset), graph };
  }

  return {
    ...{ name, title, summary, version, examples, spec, withGraph },
    options: {
      graph: GRAPH_OPTIONS.graph,
      format: GRAPH_OPTIONS.format,
      size: integerOption(GRAPH_OPTIONS.size.help, least, most),
      ...spec.options,
      edit: GRAPH_OPTIONS.edit,
    } as OptionTable<NetworkOptions & Own>,

    async load(options, read) {
      checkOneSource(options as RawOptions, generating);
      return loadNetworks("graph", options.graph, options, read, keeps);
    },
    notices: graphNotices,
    separate: separateGraphs,

    generate(options, inputs, random) {
      const network =
        inputs.length > 0
          ? random.pick(inputs).network
          : generator.make(options.size ?? usual, random, options);
      return { network, terms: spec.terms(options, { ...network, ...multigraph(network) }) };
    },
    essence: ({ network: { labels, links }, terms }) => ({ labels, links, terms }),

    practice(options, inputs) {
      if (inputs.length !== 1) return options as RawOptions;
      const [{ network }] = inputs;
      const size = Math.min(most, 2 * usual, Math.max(usual, network.labels.length));
      return { ...withGraph(options), size, ...generator.like?.(network) };
    },

    start(puzzle) {
      const given = givenOf(puzzle);
      checkPlayable(given);
      const work = Object.fromEntries(toolsOf(spec).map((tool) => [tool.name, tool.blank(given)]));
      return { ...puzzle, positions: drawn(puzzle.network).positions, work };
    },
    task: (state) => verbatim(spec.task(givenOf(state))),

    move: moveSchema(spec),
    ...speakingVerbatim<State<Terms>, Move>({
      apply: (state, move) => step(spec, state, move)[0],
      describe: (before, move) => step(spec, before, move)[1],
      judge: (state) => judge(spec, state),
    }),
    // To check the same evidence again, unchanged, is no new guess.
    isWrong: (before, { type }, { judged }) =>
      (type === "claim" || type === "prove") &&
      judged?.flaw !== undefined &&
      (type === "prove" || before.judged?.claim !== judged.claim),

    hints: () => HINTS,
    hint: (state, wanted, budget) => verbatimHint(hint(spec, state, wanted, budget)),
    solve: (state, budget) => solve(spec, state, budget),
    report: (puzzle, budget) => report(spec, puzzle, budget),
  };
}
