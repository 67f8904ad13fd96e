/** How the cube is painted in each game. */
import { spin } from "../../../math/cube/cube.ts";
import { type Design, faceReader, readFaces, stickerLetters } from "../../../math/cube/faces.ts";
import { faceOf, quadrantOf } from "../../../math/cube/geometry.ts";
import { homeColour, LIT_TILE, type Painter, PLAIN_TILE, type Tile } from "./stage/painting.ts";

/** One for each face. All look the same after a quarter turn, so none seems to be the wrong way up. */
const SYMBOLS = [
  ["disc", "M0-21a21 21 0 1 0 0 42 21 21 0 1 0 0-42"],
  ["star", "M0-30 8-8 30 0 8 8 0 30-8 8-30 0-8-8z"],
  ["square", "M-19-19h38v38h-38z"],
  ["cross", "M-23-14-14-23 0-9 14-23 23-14 9 0 23 14 14 23 0 9-14 23-23 14-9 0z"],
  ["ring", "M0-25a25 25 0 1 0 0 50 25 25 0 1 0 0-50m0 9a16 16 0 1 1 0 32 16 16 0 1 1 0-32"],
  ["dots", "M-23-23h16v16h-16zm30 0h16v16h-16zm0 30h16v16h-16zm-30 0h16v16h-16z"],
];

const LEANS = ["upright", "top to the right", "upside down", "top to the left"];

function symbolTile(sticker: number): Tile {
  const [name, symbol] = SYMBOLS[faceOf(sticker)];
  return { fill: homeColour(sticker), symbol, lean: 0, name };
}

/** With `tint`, the letters of each dealt word share a colour. */
export function painterFor(design: Design, tint: boolean): Painter {
  const read = faceReader(design);
  const letters = stickerLetters(design.words);

  return (cube) => {
    const readings = readFaces(cube, read);
    const tiles = cube.map((sticker, place): Tile => {
      if (design.mode === "classic") return symbolTile(sticker);
      const reading = readings[faceOf(place)];
      const text = letters[sticker];
      const plain = reading ? LIT_TILE : PLAIN_TILE;
      const fill = tint ? homeColour(sticker) : plain;
      const name = tint ? `${text} of ${design.words[faceOf(sticker)]}` : text;
      // Where the way up does not count, letters stand upright until they have a word to line up with.
      if (design.mode === "words") return { fill, text, name, lean: reading?.first ?? 0 };

      const lean = spin(sticker, place);
      const marked = quadrantOf(sticker) === 0;
      const fullName = `${name}, ${LEANS[lean]}${marked ? ", marked" : ""}`;
      return { fill, text, lean, marked, underlined: true, name: fullName };
    });
    return { tiles, lit: readings.map((reading) => reading?.word) };
  };
}
