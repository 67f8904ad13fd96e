import { CORNERS } from "../../../math/cube/corners.ts";
import { FACES } from "../../../math/cube/geometry.ts";
import { homeColour, type Painter, PLAIN_TILE } from "../cube/stage/painting.ts";

const UNLIT = FACES.map(() => undefined);

/** Each sticker has its number, and is underlined if it is away from home. */
const paintNumbers: Painter = (cube) => ({
  lit: UNLIT,
  tiles: cube.map((sticker, place) => {
    const text = String(sticker + 1);
    const underlined = sticker !== place;
    const name = underlined ? `${text}, moved` : text;
    return { fill: homeColour(sticker), text, lean: 0, underlined, name };
  }),
});

/** Only the up and down stickers are painted, and each shows the twist of its corner. */
const paintTwists: Painter = (cube) => ({
  lit: UNLIT,
  tiles: cube.map((sticker, place) => {
    if (!CORNERS.some(([key]) => key === sticker)) {
      return { fill: PLAIN_TILE, lean: 0, name: "blank" };
    }
    const twist = CORNERS.flat().indexOf(place) % 3;
    return { fill: homeColour(sticker), text: String(twist), lean: 0, name: `twist ${twist}` };
  }),
});

export const painterFor = (twisted: boolean): Painter => (twisted ? paintTwists : paintNumbers);
