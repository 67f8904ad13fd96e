/** The course of each link across the board: repeats fan out, and loops go where there is room. */
import { along, distance, distanceToSegment, type Point, regularPolygon } from "../../geometry.ts";
import { groupBy, leastBy, range } from "../../lists.ts";
import { BOARD } from "../board.ts";
import { edgeKey } from "../graph.ts";
import { type DrawnNetwork, isLoop } from "../network.ts";
import { beside, bowed, type Curve, distanceToLine, flattened, pointOn } from "./curve.ts";

/** With more links than this, a drawing must keep up with a drag, and no link looks round it. */
export const MOST_TO_TIDY = 100;

/** These lengths are in vertex radii. */
const BETWEEN_REPEATS = 1.9;
const FROM_VERTEX = 1.3;
const SWERVES = [0, 1, -1, 1.8, -1.8, 2.6, -2.6, 3.6, -3.6];
const LOOP_LENGTH = 2.6;
const BETWEEN_LOOPS = 1.3;

const DIRECTIONS = regularPolygon(24);
/** Further loops at a vertex go round the earlier ones. */
const LOOPS_SIDE_BY_SIDE = 2;

export function routes(network: DrawnNetwork, radius: number): Curve[] {
  const { labels, links } = network;
  const curves = new Map<number, Curve>();
  const bundles = groupBy(links.keys(), (index) => edgeKey(labels.length, links[index].ends));
  const isLoops = ([first]: readonly number[]) => isLoop(links[first]);

  for (const bundle of [...bundles.values()].filter((each) => !isLoops(each))) {
    for (const [i, curve] of fan(network, bundle, radius).entries()) curves.set(bundle[i], curve);
  }
  for (const bundle of [...bundles.values()].filter(isLoops)) {
    const at = network.positions[links[bundle[0]].ends[0]];
    const directions: Point[] = [];
    for (const [i, index] of bundle.entries()) {
      if (i < LOOPS_SIDE_BY_SIDE) {
        const taken = links.length > MOST_TO_TIDY ? [] : [...curves.values()];
        directions.push(roomiest(network, at, taken, radius));
      }
      const length = LOOP_LENGTH + BETWEEN_LOOPS * Math.floor(i / LOOPS_SIDE_BY_SIDE);
      curves.set(index, loop(at, directions[i % LOOPS_SIDE_BY_SIDE], length * radius));
    }
  }
  return [...curves].sort(([a], [b]) => a - b).map(([, curve]) => curve);
}

/** The links between two vertices, side by side. Together they swerve round any vertex in the way. */
function fan(network: DrawnNetwork, bundle: number[], radius: number): Curve[] {
  const { links, positions, isStraight } = network;
  const [u, v] = links[bundle[0]].ends;
  const swerving = (swerve: number) =>
    bundle.map((index, i) => {
      const bulge = radius * (swerve + BETWEEN_REPEATS * (i - (bundle.length - 1) / 2));
      return links[index].ends[0] === u
        ? bowed(positions[u], positions[v], bulge)
        : bowed(positions[v], positions[u], -bulge);
    });
  if (isStraight || links.length > MOST_TO_TIDY) return swerving(0);

  const reach = radius * (BETWEEN_REPEATS * bundle.length + 5);
  const near = positions.filter(
    (point, w) =>
      w !== u && w !== v && distanceToSegment(point, positions[u], positions[v]) < reach,
  );
  const isClear = (line: Point[]) =>
    line.every((point) => toRim(point) > 0) &&
    near.every((point) => distanceToLine(point, line) >= FROM_VERTEX * radius);
  return swerving(SWERVES.find((swerve) => swerving(swerve).map(flattened).every(isClear)) ?? 0);
}

function loop(at: Point, [dx, dy]: Point, length: number): Curve {
  const tip: Point = [at[0] + dx * length, at[1] + dy * length];
  const control = (side: number) => beside(along(at, tip, 4 / 3), [at, tip], side * length);
  return [at, control(1), control(-1), at];
}

/** The direction in which a loop keeps farthest from vertices, other links and the board's rim. */
function roomiest({ positions }: DrawnNetwork, at: Point, taken: Curve[], radius: number): Point {
  const lines = taken.map(flattened);
  const others = positions.filter((point) => point !== at);
  const roomAt = (point: Point) =>
    Math.min(
      2 * (toRim(point) + radius / 4),
      ...others.map((other) => distance(point, other) - radius),
      ...lines.map((line) => distanceToLine(point, line)),
    );
  const room = (direction: Point) => {
    const curve = loop(at, direction, LOOP_LENGTH * radius);
    return Math.min(...range(3).map((i) => roomAt(pointOn(curve, 0.3 + 0.2 * i))));
  };
  return leastBy(DIRECTIONS, (direction) => -room(direction)) ?? DIRECTIONS[0];
}

function toRim([x, y]: Point): number {
  return Math.min(x, y, BOARD.width - x, BOARD.height - y);
}
