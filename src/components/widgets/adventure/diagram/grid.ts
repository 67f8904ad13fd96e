/** Where a diagram's nodes go. Short of room, the cells close up and the labels keep their size. */
import type { Game, GameNode } from "../../../../math/adventure/game.ts";
import { bounds, type Point } from "../../../../math/geometry.ts";
import { pairs, sum } from "../../../../math/lists.ts";

export interface Box {
  readonly centre: Point;
  readonly halfWidth: number;
  readonly halfHeight: number;
}

export interface Grid {
  /** Columns become rows, for a narrow screen. */
  readonly upright: boolean;
  readonly cell: Point;
}

export const LABEL_SIZE = 13.5;
export const STACK_DEPTH = 4;

const LONGEST_LABEL = 10;
const LARGEST_CELL = [112, 76] as const;
const LEAST_CELL = [62, 56] as const;
/** Between two nodes in a row, there must be room for an arrow with a head at each end. */
const LEAST_GAP = 27;
/** What a diagram takes up beyond the centres of its outermost nodes, roughly. */
const SURROUND = [96, 58] as const;

/** In ems. A figure is drawn without a browser, so its text cannot be measured. */
const LETTER_WIDTHS = [
  [/[ijlftr.,:;'!|() ]/, 0.35],
  [/[mwMW]/, 0.92],
  [/\p{Lu}/u, 0.7],
  [/[\p{ASCII}\p{Ll}]/u, 0.59],
] as const;

export function labelOf({ name }: GameNode): string {
  const letters = [...name];
  return letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join("")}…` : name;
}

function halfWidthOf(node: GameNode): number {
  const ems = [...labelOf(node)].map(
    (letter) => LETTER_WIDTHS.find(([letters]) => letters.test(letter))?.[1] ?? 1,
  );
  const padding = node.kind === "object" ? 8 : node.goal ? 13 : 9;
  return Math.max(19, Math.round((sum(ems) * LABEL_SIZE) / 2) + padding);
}

/** Its place across and down the screen. */
function placeOf({ at: [column, row] = [0, 0] }: GameNode, upright: boolean): Point {
  return upright ? [row, column] : [column, row];
}

export function isWide({ nodes }: Game): boolean {
  const [[left, top], [right, bottom]] = bounds(nodes.map((node) => placeOf(node, false)));
  return right - left > Math.max(2, bottom - top);
}

/** The largest cells that fit the room, unless those would crowd the nodes. */
export function gridFor({ nodes }: Game, room: Point, upright = false): Grid {
  const placed = nodes.map((node) => ({ place: placeOf(node, upright), half: halfWidthOf(node) }));
  const widthsNeeded = pairs(placed)
    .filter(([a, b]) => a.place[1] === b.place[1] && a.place[0] !== b.place[0])
    .map(([a, b]) => (a.half + LEAST_GAP + b.half) / Math.abs(a.place[0] - b.place[0]));
  const least = [Math.max(LEAST_CELL[0], ...widthsNeeded), LEAST_CELL[1]];
  const [first, last] = bounds(placed.map(({ place }) => place));

  function size(axis: 0 | 1): number {
    const fitting = (room[axis] - SURROUND[axis]) / Math.max(1, last[axis] - first[axis]);
    return Math.floor(Math.max(least[axis], Math.min(LARGEST_CELL[axis], fitting)));
  }
  return { upright, cell: [size(0), size(1)] };
}

export function boxOf(node: GameNode, { upright, cell }: Grid): Box {
  const [across, down] = placeOf(node, upright);
  return {
    centre: [across * cell[0], down * cell[1]],
    halfWidth: halfWidthOf(node),
    halfHeight: node.kind === "object" ? 12 : 15,
  };
}

/** The column and row of the nearest cell. */
export function cellAt([x, y]: Point, { upright, cell }: Grid): Point {
  const [across, down] = [Math.round(x / cell[0]) || 0, Math.round(y / cell[1]) || 0];
  return upright ? [down, across] : [across, down];
}
