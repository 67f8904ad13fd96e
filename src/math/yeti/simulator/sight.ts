import { InputError } from "../../../text/input-error.ts";
import type { Pair } from "../deck/deck.ts";
import type { PairingGraph } from "../deck/pairing.ts";
import { type Colour, GREY, pairColour } from "../rules.ts";

export const PLAYERS = ["beginner", "experienced", "perfect"] as const;

export type Player = (typeof PLAYERS)[number];

export function pairsSeen(graph: PairingGraph, player: Player): readonly Pair[] {
  const seen = { beginner: graph.easy, experienced: graph.transitive, perfect: graph.all }[player];
  if (seen) return seen;
  throw new InputError("A perfect player needs every true pair, and this graph has no list “all”.");
}

const UNSEEN = -1;

/** The pairs that a player can see, as a table. */
export class Sight {
  readonly convergent: readonly boolean[];
  private readonly size: number;
  private readonly colours: Int8Array;

  constructor(graph: PairingGraph, player: Player) {
    this.convergent = graph.convergent;
    this.size = graph.convergent.length;
    this.colours = new Int8Array(this.size * this.size).fill(UNSEEN);
    for (const [a, b] of pairsSeen(graph, player)) {
      this.set(a, b, pairColour(graph.convergent[a], false));
    }
    for (const [a, b] of graph.equal) if (this.sees(a, b)) this.set(a, b, GREY);
  }

  sees(a: number, b: number): boolean {
    return this.colours[a * this.size + b] !== UNSEEN;
  }

  /** Of a pair that is seen. */
  colour(a: number, b: number): Colour {
    return this.colours[a * this.size + b] as Colour;
  }

  private set(a: number, b: number, colour: Colour): void {
    this.colours[a * this.size + b] = colour;
    this.colours[b * this.size + a] = colour;
  }
}
