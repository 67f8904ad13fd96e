/** A tool is one way to lay evidence on the board. It holds only evidence that is well formed. */
import type { GenericSchema } from "valibot";
import type { Graph } from "../../../../math/graphs/graph.ts";
import { linkNames } from "../../../../math/graphs/links.ts";
import type { DrawnNetwork, Link, Network } from "../../../../math/graphs/network.ts";
import { list } from "../../../../text/words.ts";
import { refuseUnless } from "../../moves.ts";

/** A network that is also a graph, with an edge for each link. */
export type Board = Network & Graph;

/** What is wrong with some evidence, and where on the board. */
export interface Flaw {
  readonly says: string;
  readonly vertices?: readonly number[];
  readonly edges?: readonly number[];
}

/** One touch of a tool. */
export interface Mark {
  readonly vertex?: number;
  /** A second vertex, to which the first was taken. */
  readonly to?: number;
  readonly edge?: number;
  readonly value?: number | string | null;
}

/** What a tool has done to a vertex or an edge. */
export interface Marking {
  /** For a screen reader. */
  readonly says: string;
  readonly look?: "picked" | "current" | "waiting" | "beside" | "out" | "ringed";
  readonly badge?: string;
  readonly group?: number;
}

/** How a tool's work is shown, and what more the student may be asked for. */
export interface Showing<Work, Given> {
  /** How to use it, in a sentence. */
  instruction(given: Given, work: Work): string;
  /** Why the work cannot be judged yet. It must not say whether the work is right. */
  unfinished?(given: Given, work: Work): string | undefined;
  atVertex?(given: Given, work: Work, vertex: number): Marking | undefined;
  atEdge?(given: Given, work: Work, edge: number): Marking | undefined;
  /** A mark that cannot wait for a tap, and lacks only its number. */
  asking?(given: Given, work: Work): { readonly label: string; readonly mark: Mark } | undefined;
  /** The label of a button that makes a mark on nothing. */
  action?(given: Given, work: Work): string | undefined;
  /** Rows of cells, the first of which are headings. */
  table?(given: Given, work: Work): readonly (readonly string[])[];
  /** The board as the work leaves it, with the same vertices and edges. */
  picture?(given: Given, work: Work, shown: DrawnNetwork): DrawnNetwork;
  /** Other links on the same vertices, which the student may look at in place of the graph's. */
  readonly otherView?: { readonly label: string; links(given: Given, work: Work): Link[] };
  /** What a hint says of a mark, where that is more than to tap it. */
  advise?(given: Given, work: Work, mark: Mark): string | undefined;
}

/** `Work` is the tool's own state. `Evidence` is its part of a `prove` move. */
export interface Tool<Evidence = object, Work = unknown, Given = Board>
  extends Showing<Work, Given> {
  /** Unique within an activity. Claims that share a tool share its work. */
  readonly name: string;
  /** What the student is making, such as "Your trail". */
  readonly label: string;
  /** What a tap or two must land on to make a mark. Without it, the tool is only typed in. */
  readonly target?: "vertex" | "edge" | "either" | "two-vertices";
  /** For a tool that is chosen from, and not typed in: each value with its label. */
  readonly choices?: Readonly<Record<string, string>>;
  /** Whether evidence with nothing in it can be an answer. */
  readonly mayBeBlank?: boolean;
  /** What else a mark needs. */
  readonly value?: "amount" | "group";
  readonly fields: Readonly<Record<string, GenericSchema>>;
  blank(given: Given): Work;
  /** Gives the new work, and a sentence that says what happened. It may refuse. */
  mark(given: Given, work: Work, mark: Mark): [Work, string];
  /** Refuses evidence that is not well formed. */
  lay(given: Given, evidence: Evidence): Work;
  evidence(work: Work): Evidence;
  /** For a tool whose every step is judged: what was wrong with the last. */
  flaw?(work: Work): Flaw | undefined;
  /** Blank work is written as nothing. */
  write(given: Given, work: Work): string;
  /** Throws an `InputError`. */
  read(given: Given, text: string): Evidence;
  /** The shape of what to type. It uses no vertex of the puzzle, and so gives nothing away. */
  readonly pattern: string;
  /** The mark that frees a vertex which the picture holds, so that it can be dragged away. */
  release?(work: Work, vertex: number): Mark | undefined;
  /** The marks that lead from the work to the goal, if any do. */
  towards(given: Given, work: Work, goal: Work): Mark[] | undefined;
  /** A mark that carries the student's own work on, whatever the goal. */
  onward?(given: Given, work: Work): Mark | undefined;
}

/** The name of a vertex that a move gives. It refuses one that the board lacks. */
export function vertexName({ labels }: Network, vertex: number | undefined): string {
  refuseUnless(vertex !== undefined, "This tool marks vertices.");
  refuseUnless(vertex < labels.length, `There is no vertex number ${vertex}.`);
  return labels[vertex];
}

/** "a, b and c" */
export const named = ({ labels }: Network, vertices: readonly number[]) =>
  list(vertices.map((v) => labels[v]));

/** "a–b and b–c" */
export const namedLinks = (network: Network, edges: readonly number[]) =>
  list(edges.map((edge) => linkName(network, edge)));

const namesOfLinks = new WeakMap<Network["links"], string[]>();

/** Likewise for an edge. */
export function linkName(network: Network, edge: number | undefined): string {
  refuseUnless(edge !== undefined, "This tool marks edges.");
  refuseUnless(edge < network.links.length, `There is no edge number ${edge}.`);
  const names = namesOfLinks.get(network.links) ?? linkNames(network);
  namesOfLinks.set(network.links, names);
  return names[edge];
}

export function refuseRepeats(items: readonly number[], nameOf: (item: number) => string): void {
  const seen = new Set<number>();
  for (const item of items) {
    const name = nameOf(item);
    refuseUnless(!seen.has(item), `You have given ${name} twice.`);
    seen.add(item);
  }
}

/** For a tool whose work is the value of its one field. */
export function oneField<Name extends string, Value>(name: Name, schema: GenericSchema) {
  return {
    name,
    fields: { [name]: schema },
    evidence: (value: Value) => ({ [name]: value }) as Record<Name, Value>,
  };
}
