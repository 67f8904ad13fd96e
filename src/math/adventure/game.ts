/** An adventure game as its diagram has it. A link may break the structural rules and still be drawn. */

import { numeral } from "../../text/words.ts";
import type { Point } from "../geometry.ts";
import { sum } from "../lists.ts";

interface Named {
  readonly name: string;
  /** Its column and row in the diagram. */
  readonly at?: Point;
}

export interface Location extends Named {
  readonly kind: "location";
  readonly start: boolean;
  readonly goal: boolean;
  readonly exit: "choice" | "random";
}

export interface GameObject extends Named {
  readonly kind: "object";
  readonly countable: boolean;
}

export type GameNode = Location | GameObject;

export interface Requirement {
  readonly object: number;
  readonly count: number;
}

export interface Connection {
  readonly from: number;
  readonly to: number;
  readonly both: boolean;
  readonly requires: readonly Requirement[];
}

export const LINK_KINDS = ["provides", "deprives", "requires"] as const;

/** An action of a location, or a requirement of an object. */
export interface Link {
  readonly kind: (typeof LINK_KINDS)[number];
  readonly from: number;
  readonly to: number;
  readonly count: number;
}

/** Connections and links know nodes by their places in `nodes`. */
export interface Game {
  readonly nodes: readonly GameNode[];
  readonly connections: readonly Connection[];
  readonly links: readonly Link[];
}

/** One thing in a diagram. */
export interface Part {
  readonly part: "node" | "connection" | "link";
  readonly index: number;
}

export const MOST_COUNT = 1_000_000;
export const LONGEST_NAME = 60;
export const FURTHEST_CELL = 99;

export type Sizes = Readonly<Record<keyof Game, number>>;

export function location(name: string, rest: Partial<Location> = {}): Location {
  return { kind: "location", name, start: false, goal: false, exit: "choice", ...rest };
}

export function connection(from: number, to: number, both = false): Connection {
  return { from, to, both, requires: [] };
}

export function nodesOfKind({ nodes }: Game, kind: GameNode["kind"]): number[] {
  return nodes.flatMap((node, index) => (node.kind === kind ? [index] : []));
}

export function samePart(a: Part | undefined, b: Part): boolean {
  return a?.part === b.part && a.index === b.index;
}

/** Which of a start and a goal the game lacks, if either. */
export function missingEnd({ nodes }: Game): "start" | "goal" | undefined {
  const ends = ["start", "goal"] as const;
  return ends.find((end) => !nodes.some((node) => node.kind === "location" && node[end]));
}

/** The limit that the game is over, in words, if there is one. */
export function excess({ nodes, connections, links }: Game, most: Sizes): string | undefined {
  const requirements = sum(connections.map(({ requires }) => requires.length));
  const sizes = [
    ["locations and objects", nodes.length, most.nodes],
    ["connections", connections.length, most.connections],
    ["links and requirements", links.length + requirements, most.links],
  ] as const;
  for (const [noun, size, limit] of sizes) {
    if (size > limit) return `at most ${numeral(limit)} ${noun}, not ${numeral(size)}`;
  }
  return undefined;
}
