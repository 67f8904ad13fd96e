/** What a cube looks like, whichever way it is drawn. */
import type { Cube } from "../../../../math/cube/cube.ts";
import { faceOf } from "../../../../math/cube/geometry.ts";
import { fillColour } from "../../../kit/palette.ts";

export interface Tile {
  readonly fill: string;
  /** Either some text, or the path of a symbol. */
  readonly text?: string;
  readonly symbol?: string;
  /** Clockwise quarter turns from upright. */
  readonly lean: number;
  readonly underlined?: boolean;
  readonly marked?: boolean;
  /** For a screen reader. */
  readonly name: string;
}

export interface Painting {
  /** By place. */
  readonly tiles: readonly Tile[];
  /** For each face that is lit, what to say beside it. */
  readonly lit: readonly (string | undefined)[];
}

export type Painter = (cube: Cube) => Painting;

export const BODY = "#323a45";
export const LIT_BODY = "#0a7a58";
export const PLAIN_TILE = "#fbf7ec";
export const LIT_TILE = "#c4f0da";

/** Places in the palette, such that like colours are on opposite faces. */
const FACE_COLOURS = [4, 3, 2, 6, 1, 7];

/** The colour of the face on which a sticker started. */
export function homeColour(sticker: number): string {
  return fillColour(FACE_COLOURS[faceOf(sticker)]);
}
