/** A tool is one way to lay evidence on the board. It holds only evidence that is well formed. */
import type { GenericSchema } from "valibot";
import type { Graph } from "../../../../math/graphs/graph.ts";
import { linkNames } from "../../../../math/graphs/links.ts";
import type { Network } from "../../../../math/graphs/network.ts";
import { refuseUnless } from "../../moves.ts";

/** A network that is also a graph, with an edge for each link. */
export type Board = Network & Graph;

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
  readonly look?: "picked" | "current" | "waiting";
  readonly badge?: string;
  readonly group?: number;
}

/** `Work` is the tool's own state, as JSON. `Evidence` is its part of a `prove` move. */
export interface Tool<Evidence = object, Work = unknown, Given = Board> {
  /** Unique within an activity. Claims that share a tool share its work. */
  readonly name: string;
  /** What the student is making, such as "Your trail". */
  readonly label: string;
  /** How to use it, in a sentence. */
  instruction(given: Given, work: Work): string;
  /** What a tap or two must land on to make a mark. */
  readonly target: "vertex" | "edge" | "either" | "two-vertices";
  /** What else a mark needs. */
  readonly value?: "amount" | "group";
  readonly fields: Readonly<Record<string, GenericSchema>>;
  blank(given: Given): Work;
  /** Gives the new work, and a sentence that says what happened. It may refuse. */
  mark(given: Given, work: Work, mark: Mark): [Work, string];
  /** Refuses evidence that is not well formed. */
  lay(given: Given, evidence: Evidence): Work;
  evidence(work: Work): Evidence;
  /** Why the work cannot be judged yet. It must not say whether the work is right. */
  unfinished?(given: Given, work: Work): string | undefined;
  write(given: Given, work: Work): string;
  /** Throws an `InputError`. */
  read(given: Given, text: string): Evidence;
  /** The shape of what to type. It uses no vertex of the puzzle, and so gives nothing away. */
  readonly pattern: string;
  atVertex?(given: Given, work: Work, vertex: number): Marking | undefined;
  atEdge?(given: Given, work: Work, edge: number): Marking | undefined;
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
