/** What an author writes to make a certificate activity: its claims, and the mathematics of each. */
import type { Budget } from "../../../math/budget.ts";
import type { Drawing } from "../../../math/graphs/drawing.ts";
import type { DrawnNetwork, Feature, Network } from "../../../math/graphs/network.ts";
import type { Random } from "../../../math/random.ts";
import type { OptionTable, RawOptions } from "../../options.ts";
import type { Board, Flaw, Tool } from "./tools/tool.ts";

export type { Flaw };

/** The graph, together with whatever else the puzzle says. */
export type Given<Terms = object> = Board & Terms;

/** One answer that a student may give, with the evidence that it takes. */
export interface Claim<Terms = object, Evidence = object, Tools = readonly AnyTool<Terms>[]> {
  /** The answer in a few words, such as "There is a trail". */
  readonly label: string;
  /** What the evidence must show. It must not depend on whether there is any. */
  asks(given: Given<Terms>): string;
  readonly evidence: Tools;
  /** Whether the exercise takes it at all, as where its author has chosen a method. */
  allowed?(given: Given<Terms>): boolean;
  /** Whether the board lists it. It must not depend on whether the claim is true. */
  offered?(given: Given<Terms>): boolean;
  /** Finds nothing wrong only if the evidence proves the claim. */
  check(given: Given<Terms>, evidence: Evidence): Flaw | undefined;
  /** The written proof. Its first sentence is the verdict, and the rest is the argument. */
  proof(given: Given<Terms>, evidence: Evidence): readonly string[];
}

export type AnyTool<Terms = object> = Tool<object, unknown, Given<Terms>>;

type EvidenceOf<Tools> = Tools extends readonly [
  { evidence(work: never): infer First },
  ...infer Rest,
]
  ? First & EvidenceOf<Rest>
  : object;

/** Gives a claim's functions the type of evidence that its tools lay. */
export function claim<Terms, const Tools extends readonly AnyTool<Terms>[]>(
  parts: Claim<Terms, EvidenceOf<Tools>, Tools>,
): Claim<Terms> {
  return parts as Claim<Terms>;
}

export interface Sizes {
  readonly least: number;
  readonly most: number;
  readonly usual: number;
}

/** Makes a graph where the author of a page gave none. A released seed must keep its graph. */
export interface Generator<Own> {
  readonly sizes: Sizes;
  /** Those of the activity's options that only steer this, and so cannot go with a given graph. */
  readonly options?: readonly string[];
  make(order: number, random: Random, options: Own): Network;
  /** Options under which it makes graphs like this one, for practice. */
  like?(network: Network): RawOptions;
}

export interface Spec<Own = object, Terms = object> {
  readonly name: string;
  readonly title: string;
  readonly summary: string;
  /** Rises if a seed would give another puzzle. It is 1 by default. */
  readonly version?: number;
  /** What it keeps of a network. By default, it sees a simple graph. */
  readonly keeps?: readonly Feature[];
  /** Beyond `graph`, `format`, `size` and `edit`, which every certificate activity has. */
  readonly options: OptionTable<Own>;
  readonly examples?: Readonly<Record<string, RawOptions>>;
  readonly generator: Generator<Own>;
  /** The rest of the puzzle, as JSON. Throws an `InputError` if the graph and the options pose none. */
  terms(options: Own, board: Board): Terms;
  /** Where the vertices start, if not in the graph's own picture or one that suits any graph. */
  layout?(given: Given<Terms>): Drawing | undefined;
  /** What is drawn for the graph. If that has other edges, no tool may mark any. */
  picture?(given: Given<Terms>, shown: DrawnNetwork): DrawnNetwork;
  task(given: Given<Terms>): string;
  /** A first hint, which is the same whatever the answer. */
  idea(given: Given<Terms>): string;
  /** In the order in which the board lists them. No two may take just the same fields. */
  readonly claims: Readonly<Record<string, Claim<Terms>>>;
}

/**
 * Evidence that proves one of the claims, as a `prove` move has it. It is null if there is none.
 * `laid` is all that is on the board, for a search that can carry on from the student's own steps.
 */
export type Search<Terms = object> = (
  given: Given<Terms>,
  budget: Budget,
  laid: object,
) => object | null | undefined;
