/** All that it takes to draw the links of a network: lines, arrowheads, and room for their labels. */
import type { Point } from "../../geometry.ts";
import { leastBy, sum } from "../../lists.ts";
import { vertexRadius } from "../board.ts";
import type { DrawnNetwork } from "../network.ts";
import {
  beside,
  type Curve,
  curveUpTo,
  distanceToLine,
  flattened,
  pointOn,
  shortOfEnd,
} from "./curve.ts";
import { MOST_TO_TIDY, routes } from "./routes.ts";

export interface Box {
  readonly centre: Point;
  readonly width: number;
  readonly height: number;
}

export interface Stroke {
  /** From the centre of one vertex to the centre of the other. */
  readonly curve: Curve;
  /** The part that is drawn, which stops at an arrowhead. */
  readonly line: Curve;
  /** A triangle whose tip touches the vertex. */
  readonly head?: readonly Point[];
  /** Where its label goes, and the parameter of that place on the curve. */
  readonly label: Box & { readonly t: number };
}

/** Places along a link for its label, best first. */
const PLACES = [0.5, 0.43, 0.57, 0.36, 0.64, 0.29, 0.71, 0.22, 0.78, 0.15, 0.85];
/** A label that another link runs through could be taken for that link's. To be hidden is worse. */
const COST = { hidden: 1000, crossed: 10, offCentre: 1 };

export function labelFontSize(order: number): number {
  return Math.max(22, Math.round(vertexRadius(order) * 0.92));
}

/** Every link gets room for two characters at least, so that numbering one moves no other's label. */
export function strokes(network: DrawnNetwork, texts: readonly (string | undefined)[]): Stroke[] {
  const { labels, links, positions } = network;
  const radius = vertexRadius(labels.length);
  const fontSize = labelFontSize(labels.length);
  const curves = routes(network, radius);
  const shapes = curves.map((curve, i) =>
    links[i].arrow ? arrow(curve, radius) : { line: curve },
  );

  const isTidied = links.length <= MOST_TO_TIDY;
  const lines = isTidied ? curves.map(flattened) : [];
  const square = (centre: Point, side: number): Box => ({ centre, width: side, height: side });
  const taken = [
    ...positions.map((centre) => square(centre, 2 * radius)),
    ...shapes.flatMap((shape) => ("head" in shape ? [square(shape.line[3], radius / 2)] : [])),
  ];

  return curves.map((curve, index) => {
    const width = fontSize * (0.4 + 0.58 * Math.max(2, texts[index]?.length ?? 0));
    const at = (t: number) => ({ t, centre: pointOn(curve, t), width, height: fontSize * 1.15 });
    const cost = (box: Stroke["label"]) =>
      COST.hidden * sum(taken.map((other) => overlap(box, other))) +
      COST.crossed * lines.filter((line, i) => i !== index && runsThrough(line, box)).length +
      COST.offCentre * Math.abs(box.t - 0.5);
    const label = (isTidied && leastBy(PLACES.map(at), cost)) || at(0.5);
    taken.push(label);
    return { curve, ...shapes[index], label };
  });
}

function arrow(curve: Curve, radius: number): { line: Curve; head: Point[] } {
  const length = Math.max(16, radius * 0.8);
  const tip = pointOn(curve, shortOfEnd(curve, radius * 1.05));
  const line = curveUpTo(curve, shortOfEnd(curve, radius + length));
  const barb = (side: number) => beside(line[3], [line[3], tip], side * length * 0.42);
  return { line, head: [tip, barb(1), barb(-1)] };
}

/** The share of the first box that the second covers. */
export function overlap(a: Box, b: Box): number {
  const wide = (a.width + b.width) / 2 - Math.abs(a.centre[0] - b.centre[0]);
  const high = (a.height + b.height) / 2 - Math.abs(a.centre[1] - b.centre[1]);
  return wide > 0 && high > 0 ? (wide * high) / (a.width * a.height) : 0;
}

function runsThrough(line: readonly Point[], { centre, width, height }: Box): boolean {
  return distanceToLine(centre, line) < (width + height) / 3;
}
