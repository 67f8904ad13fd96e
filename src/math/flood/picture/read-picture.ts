/** A board from a picture: find the grid, take each cell's colour, and group those into a palette. */

import { InputError } from "../../../text/input-error.ts";
import { along, centroid, type Point } from "../../geometry.ts";
import { filled, leastBy, range } from "../../lists.ts";
import { cornersOf, type Grid, gridSize } from "../grid.ts";
import { type Board, boardOf, LEVEL_LIMITS } from "../level.ts";
import { BLANK } from "../regions.ts";
import { findLattice, type Lattice } from "./lattice.ts";
import { CONTRAST, difference, type Picture, pixelAt, type Rgb, withoutMargin } from "./pixels.ts";

export interface PictureReading {
  readonly board: Board;
  readonly lattice: Lattice;
  /** The picture's own colour for each of the board's, the commonest first. */
  readonly palette: readonly Rgb[];
}

function medianColour(colours: readonly Rgb[]): Rgb {
  const median = (channel: number) =>
    colours.map((colour) => colour[channel]).sort((a, b) => a - b)[colours.length >> 1];
  return [median(0), median(1), median(2)];
}

/** The median of points spread over each cell, which ignores grain and any mark in its middle. */
function cellColours(picture: Picture, { area, grid, shifted }: Lattice): Rgb[] {
  const [width, height] = gridSize(grid);
  const sample = ([x, y]: Point) =>
    pixelAt(picture, area.left + (x * area.width) / width, area.top + (y * area.height) / height);
  return range(grid.rows * grid.columns).map((cell) => {
    const column = cell % grid.columns;
    const corners = cornersOf(grid, cell).map(
      ([x, y]): Point => [shifted ? 2 * column + 1 - x : x, y],
    );
    const centre = centroid(corners);
    const points = corners.flatMap((corner) =>
      [0.3, 0.42, 0.54, 0.66].map((share) => along(centre, corner, share)),
    );
    return medianColour(points.map(sample));
  });
}

function nearestIn(palette: readonly Rgb[], colour: Rgb): number {
  return leastBy(range(palette.length), (i) => difference(palette[i], colour)) ?? 0;
}

/** Adds the worst-served colour to the palette and recentres it, until every cell is served. */
function paletteOf(cells: readonly Rgb[]): Rgb[] {
  let palette = [cells[0]];
  const error = (cell: Rgb) => difference(cell, palette[nearestIn(palette, cell)]);
  for (let round = 0; round <= 2 * LEVEL_LIMITS.colours; round++) {
    const groups = palette.map((): Rgb[] => []);
    for (const cell of cells) groups[nearestIn(palette, cell)].push(cell);
    palette = groups
      .filter((group) => group.length > 0)
      .sort((a, b) => b.length - a.length)
      .map(medianColour);
    const worst = leastBy(cells, (cell) => -error(cell)) ?? cells[0];
    if (error(worst) <= CONTRAST) break;
    palette.push(worst);
  }
  return palette;
}

/** `given` is the grid to read it on, where none was found or the wrong one was. */
export function readPicture(picture: Picture, given?: Grid): PictureReading {
  const { area, margin } = withoutMargin(picture);
  const lattice = findLattice(picture, area, given);
  if (!lattice) {
    throw new InputError(
      "No board was found: the edges in this picture follow no grid. Crop it to the board, or say what its grid is.",
    );
  }
  const cells = cellColours(picture, lattice);
  const isBlank = (cell: Rgb) => margin !== undefined && difference(cell, margin) < CONTRAST / 4;
  const painted = cells.filter((cell) => !isBlank(cell));
  const palette = painted.length > 0 ? paletteOf(painted) : [];
  if (palette.length < 2 || palette.length > LEVEL_LIMITS.colours) {
    const amount = palette.length < 2 ? "fewer than 2" : `more than ${LEVEL_LIMITS.colours}`;
    throw new InputError(`This picture is no board: its cells have ${amount} colours.`);
  }
  const colours = cells.map((cell) => (isBlank(cell) ? BLANK : nearestIn(palette, cell)));
  // A blank row on top turns every triangle round.
  const { grid, shifted } = lattice;
  const board = shifted
    ? boardOf({ ...grid, rows: grid.rows + 1 }, [...filled(grid.columns, BLANK), ...colours])
    : boardOf(grid, colours);
  return { board, lattice, palette };
}
