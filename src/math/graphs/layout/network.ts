/** A legible picture for a network that came without one. */
import { regularPolygon } from "../../geometry.ts";
import { leastBy, range } from "../../lists.ts";
import { seededRandom } from "../../random.ts";
import { fit, vertexRadius } from "../board.ts";
import { type Drawing, faults } from "../drawing.ts";
import type { Graph } from "../graph.ts";
import { type DrawnNetwork, type Network, underlyingGraph } from "../network.ts";
import { stressLayout } from "./stress.ts";
import { uncrowded } from "./uncrowd.ts";

/** A small graph is laid out from several starts, and the one with the fewest crossings is kept. */
const SMALL = { vertices: 16, edges: 40, starts: 8 };

export function drawn(network: Network): DrawnNetwork {
  const { positions } = network;
  return {
    ...network,
    positions: positions ? fit(positions) : laidOut(underlyingGraph(network).graph),
  };
}

function laidOut(graph: Graph): Drawing {
  const { order, edges } = graph;
  const random = seededRandom("layout");
  const circle = regularPolygon(order);
  const isSmall = order <= SMALL.vertices && edges.length <= SMALL.edges;
  const drawings = range(isSmall ? SMALL.starts : 1)
    .map((i) => fit(stressLayout(graph, i === 0 ? circle : random.shuffled(circle))))
    .map((drawing) => fit(uncrowded(graph, drawing, 1.5 * vertexRadius(order))));
  const crossings = (drawing: Drawing) => [...faults(graph, drawing, range(order))].length;
  return (isSmall && leastBy(drawings, crossings)) || drawings[0];
}
