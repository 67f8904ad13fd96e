/** Networks by name: every named graph, and those that are not simple. */
import type { Edge } from "./graph.ts";
import { namedGraph } from "./named.ts";
import { type Network, networkOf } from "./network.ts";

/** Euler's own letters: A is the island, B and C are the banks, and D lies between the two arms. */
const BRIDGES: readonly Edge[] = [
  [0, 1],
  [0, 1],
  [0, 2],
  [0, 2],
  [0, 3],
  [1, 3],
  [2, 3],
];

const KONIGSBERG: Network = {
  labels: ["A", "B", "C", "D"],
  positions: [
    [0, 0],
    [1, 4],
    [1, -4],
    [8, 0],
  ],
  links: BRIDGES.map((ends) => ({ ends, arrow: false })),
};

export function namedNetwork(name: string): Network | undefined {
  if (/^k(o|ö|oe)nigsberg$/i.test(name.trim().normalize())) return KONIGSBERG;
  const graph = namedGraph(name);
  return graph && networkOf(graph);
}
