/** Where everything in a diagram goes. Wires bend to miss the nodes and each other. */
import type { Game, GameNode, Link, Part } from "../../../../math/adventure/game.ts";
import { along, bounds, distance, type Point } from "../../../../math/geometry.ts";
import { leastBy, range } from "../../../../math/lists.ts";
import { type Box, boxOf, type Grid, STACK_DEPTH } from "./grid.ts";

export type WireKind = "connection" | Link["kind"];

export interface Wire {
  readonly kind: WireKind;
  /** What it stands for. The wires from a true graph's new start stand for nothing in the game. */
  readonly part?: Part;
  readonly to: number;
  readonly points: readonly Point[];
  /** A head at each end. */
  readonly both?: boolean;
  readonly label?: string;
  /** The mark at its middle: a connection node, or the lock from which requirements hang. */
  readonly stud?: "node" | "lock";
  readonly middle: Point;
}

export interface Scene {
  readonly boxes: readonly Box[];
  readonly wires: readonly Wire[];
  /** In a true graph with several starts, the one node that leads to them all. */
  readonly origin?: Box;
  readonly corner: Point;
  readonly size: Point;
}

const BENDS = [0, 17, -17, 32, -32, 48, -48];
const SAMPLES = 48;
/** The middle of a wire may carry a lock or a count. */
const STUD_CLEARANCE = 11;

/** A box with its corners cut off stands in for every outline. */
function isWithin([x, y]: Point, { centre, halfWidth, halfHeight }: Box, margin: number): boolean {
  const [dx, dy] = [Math.abs(x - centre[0]) - halfWidth, Math.abs(y - centre[1]) - halfHeight];
  return dx < margin && dy < margin && dx + dy < 2 * margin - 7;
}

/** A parabola whose middle is `bend` to one side of the straight line. */
function arc(a: Point, b: Point, bend: number): Point[] {
  const length = distance(a, b) || 1;
  const side = [((b[1] - a[1]) * bend) / length, ((a[0] - b[0]) * bend) / length];
  return range(SAMPLES + 1).map((i) => {
    const t = i / SAMPLES;
    const [x, y] = along(a, b, t);
    return [x + 4 * t * (1 - t) * side[0], y + 4 * t * (1 - t) * side[1]];
  });
}

/** A teardrop above a node. */
function loop([x, y]: Point, height: number): Point[] {
  return range(SAMPLES + 1).map((i) => {
    const angle = (Math.PI * i) / SAMPLES;
    return [x - 15 * Math.sin(2 * angle), y - height * Math.sin(angle)];
  });
}

const dot = (centre: Point): Box => ({ centre, halfWidth: 4, halfHeight: 4 });

/** Gives a function that finds a way for each wire in turn. */
function router(boxes: readonly Box[]) {
  const middles: Point[] = [];
  return (from: Box, to: Box, bends: readonly number[] = BENDS) => {
    const others = boxes.filter((box) => box !== from && box !== to);
    const ways = bends.map((bend, rank) =>
      from === to ? loop(from.centre, 40 + 12 * rank) : arc(from.centre, to.centre, bend),
    );
    const trouble = (way: Point[]) =>
      2 * others.filter((box) => way.some((point) => isWithin(point, box, 5))).length +
      others.filter((box) => isWithin(way[SAMPLES / 2], box, STUD_CLEARANCE)).length +
      middles.filter((middle) => distance(middle, way[SAMPLES / 2]) < 11).length;
    const way = ways.find((each) => trouble(each) === 0) ?? leastBy(ways, trouble) ?? ways[0];
    const middle = way[SAMPLES / 2];
    middles.push(middle);
    const outside = way.filter((point) => !isWithin(point, from, 2) && !isWithin(point, to, 3));
    return { points: outside.length > 1 ? outside : way, middle };
  };
}

const SIGNS = { provides: "+", deprives: "−", requires: "≥" };

function wiresOf(game: Game, boxes: readonly Box[], asGraph: boolean): Wire[] {
  const route = router(boxes);
  function linkWire(kind: Link["kind"], part: Part, from: Box, to: number, count: number): Wire {
    const target = game.nodes[to];
    const isCounted = count !== 1 || (target.kind === "object" && target.countable);
    const label = isCounted ? `${SIGNS[kind]}${count}` : undefined;
    return { kind, part, to, label, ...route(from, boxes[to]) };
  }

  const paths = game.connections.flatMap(({ from, to, both, requires }, index) => {
    const part: Part = { part: "connection", index };
    const isSplit = asGraph && both && from !== to;
    const hasReverse = game.connections.some((other) => other.from === to && other.to === from);
    const bends = isSplit || hasReverse ? [11, ...BENDS.slice(3)] : BENDS;
    const stud = asGraph ? "node" : requires.length > 0 ? "lock" : undefined;
    const path = (a: number, b: number) => {
      const look = { kind: "connection", part, to: b, both: both && !asGraph, stud } as const;
      return { ...look, requires, ...route(boxes[a], boxes[b], bends) } as const;
    };
    return isSplit ? [path(from, to), path(to, from)] : [path(from, to)];
  });
  const locks = paths.flatMap(({ part, middle, requires }) =>
    requires.map(({ object, count }) => linkWire("requires", part, dot(middle), object, count)),
  );
  const links = game.links.map(({ kind, from, to, count }, index) =>
    linkWire(kind, { part: "link", index }, boxes[from], to, count),
  );
  return [...links, ...locks, ...paths];
}

function withOrigin(game: Game, boxes: readonly Box[]): { origin?: Box; wires: Wire[] } {
  const starts = game.nodes.flatMap((node, i) => (node.kind === "location" && node.start ? i : []));
  if (starts.length < 2) return { wires: [] };
  const [[left]] = bounds(boxes.map(({ centre }) => centre));
  const [[, top], [, bottom]] = bounds(starts.map((start) => boxes[start].centre));
  const origin: Box = { centre: [left - 90, (top + bottom) / 2], halfWidth: 14, halfHeight: 14 };
  const route = router(boxes);
  const wires = starts.map(
    (to): Wire => ({ kind: "connection", to, stud: "node", ...route(origin, boxes[to]) }),
  );
  return { origin, wires };
}

/** A countable object is drawn as a stack, which reaches lower than its box. */
function footprintOf(node: GameNode, box: Box): Box {
  if (node.kind !== "object" || !node.countable) return box;
  const [x, y] = box.centre;
  return { ...box, centre: [x, y + STACK_DEPTH / 2], halfHeight: box.halfHeight + STACK_DEPTH / 2 };
}

/** `asGraph` asks for the true graph, which has a node on every one-way connection. */
export function sceneOf(game: Game, grid: Grid, asGraph = false): Scene {
  const boxes = game.nodes.map((node) => boxOf(node, grid));
  const footprints = boxes.map((box, index) => footprintOf(game.nodes[index], box));
  const added = asGraph ? withOrigin(game, boxes) : { wires: [] };
  const wires = [...wiresOf(game, footprints, asGraph), ...added.wires];
  const extremes = [...boxes, ...(added.origin ? [added.origin] : [])].flatMap(
    ({ centre: [x, y], halfWidth, halfHeight }): Point[] => [
      [x - halfWidth - 8, y - halfHeight - 14],
      [x + halfWidth + 8, y + halfHeight + 1],
    ],
  );
  const [[left, top], [right, bottom]] = bounds([
    ...extremes,
    ...wires.map(({ middle }) => middle),
  ]);
  const margin = 7;
  const size: Point = [right - left + 2 * margin, bottom - top + 2 * margin];
  return { boxes, wires, origin: added.origin, corner: [left - margin, top - margin], size };
}
