import { drawn } from "../../../math/graphs/layout/network.ts";
import { multigraph } from "../../../math/graphs/network.ts";
import { verbatim } from "../../../text/verbatim.ts";
import type { HintOffer, Rules, Sourced } from "../../activity.ts";
import type { OptionTable, RawOptions } from "../../options.ts";
import {
  checkOneSource,
  checkPlayable,
  EDIT_OPTION,
  FORMAT_OPTION,
  GRAPH_OPTION,
  graphNotices,
  sizeOption,
} from "../graphs/common.ts";
import { isLayoutMove } from "../graphs/moves.ts";
import { loadNetworks, type NetworkInputs, type NetworkOptions } from "../graphs/network-source.ts";
import { speakingVerbatim } from "../graphs/verbatim.ts";
import { judge, step } from "./play.ts";
import type { Spec } from "./spec.ts";
import {
  givenOf,
  type Move,
  moveSchema,
  offeredClaims,
  type Puzzle,
  type State,
  toolsOf,
} from "./state.ts";

export interface CertificateRules<Own = object, Terms = object>
  extends Rules<NetworkOptions & Own, NetworkInputs, Puzzle<Terms>, State<Terms>, Move> {
  readonly spec: Spec<Own, Terms>;
  /** The same options, but for another graph. */
  withGraph(options: Sourced<NetworkOptions & Own>, graph?: string): RawOptions;
}

const HINTS: readonly HintOffer[] = [
  { name: "idea", label: "How do I begin?", cost: 1, topic: "idea" },
  { name: "answer", label: "Which answer is right?", cost: 1, topic: "answer" },
  { name: "step", label: "What is the next step?", cost: 1 },
];

export function certificateRules<Own extends object, Terms extends object>(
  spec: Spec<Own, Terms>,
): CertificateRules<Own, Terms> {
  const { name, title, summary, version = 1, examples = {}, keeps = [], generator } = spec;
  const { most, usual } = generator.sizes;
  const generating = ["size", ...(generator.options ?? [])];

  function withGraph(options: object, graph?: string): RawOptions {
    const unset = ["src", "format", ...generating].map((option) => [option, undefined]);
    return { ...options, ...Object.fromEntries(unset), graph };
  }

  return {
    ...{ name, title, summary, version, examples, spec, withGraph },
    options: {
      graph: GRAPH_OPTION,
      format: FORMAT_OPTION,
      size: sizeOption(generator.sizes),
      ...spec.options,
      edit: EDIT_OPTION,
    } as OptionTable<NetworkOptions & Own>,

    async load(options, read) {
      checkOneSource(options as RawOptions, generating);
      return loadNetworks("graph", options.graph, options, read, keeps);
    },
    notices: graphNotices,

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
      const positions = spec.layout?.(given) ?? drawn(puzzle.network).positions;
      return { ...puzzle, positions, work };
    },
    task: (state) => verbatim(spec.task(givenOf(state))),

    move: moveSchema(spec),
    ...speakingVerbatim<State<Terms>, Move>({
      apply: (state, move) => step(spec, state, move)[0],
      describe: (before, move) => step(spec, before, move)[1],
      judge: (state) => judge(spec, state),
    }),
    isWrong(before, move, { judged }) {
      if (!judged?.flaw || isLayoutMove(move)) return false;
      // To check the same evidence again, unchanged, is no new guess.
      return move.type !== "claim" || before.judged?.claim !== judged.claim;
    },

    hints: (state) =>
      HINTS.filter(
        (offer) => offer.name !== "answer" || offeredClaims(spec, givenOf(state)).length > 1,
      ),
  };
}
