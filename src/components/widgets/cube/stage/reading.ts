import { FACES, READING_ORDER } from "../../../../math/cube/geometry.ts";
import type { Painting } from "./painting.ts";

/** How to make sense of the sentences below without seeing the net. */
export const HOW_FACES_ARE_READ =
  "Each face is read top left, top right, bottom left, bottom right, as seen from outside. " +
  "The four sides have the up face above them. The up face has the front below it, and the down face has the front above it.";

/** A sentence for each face. */
export function describeFaces({ tiles, lit }: Painting): string[] {
  return FACES.map(({ name }, face) => {
    const stickers = READING_ORDER.map((quadrant) => tiles[4 * face + quadrant].name).join("; ");
    const verdict = lit[face] === undefined ? "" : ` ${`Solved ${lit[face]}`.trim()}.`;
    return `The ${name} face: ${stickers}.${verdict}`;
  });
}
