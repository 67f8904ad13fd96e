import { forceLink, forceManyBody, forceSimulation, forceX, forceY } from "d3-force";
import type { Point } from "../../../math/geometry.ts";
import { BOARD } from "../../../math/graphs/board.ts";
import { drawnVertices, type Scene } from "./picture.tsx";

const TICKS = 300;

/** Where the drawn vertices settle when edges pull and vertices push. */
export function relax(scene: Scene): Point[] {
  const vertices = drawnVertices(scene);
  const nodes = vertices.map((v) => ({ x: scene.positions[v][0], y: scene.positions[v][1] }));
  const links = scene.edges.map(([u, v]) => ({
    source: vertices.indexOf(u),
    target: vertices.indexOf(v),
  }));
  const spacing = 700 / Math.sqrt(nodes.length);
  forceSimulation(nodes)
    .force("edges", forceLink(links).distance(spacing))
    .force("vertices", forceManyBody().strength(-spacing * spacing * 0.05))
    .force("x", forceX(BOARD.width / 2).strength(0.03))
    .force("y", forceY(BOARD.height / 2).strength(0.04))
    .stop()
    .tick(TICKS);
  return nodes.map(({ x, y }) => [x, y]);
}
