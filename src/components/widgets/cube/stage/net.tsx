/** The cube unfolded into a cross, so that all six faces are in sight. */
import { FACES, placesOn, QUADRANTS } from "../../../../math/cube/geometry.ts";
import { LIT_BODY, type Painting } from "./painting.ts";
import { LETTERING, TILE, TileShape } from "./tile.tsx";

/** The column and row of each face. */
const CROSS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [2, 1],
  [3, 1],
  [1, 2],
];

const CAPTION = 46;
const COLUMN = 2 * TILE + 22;
const ROW = 2 * TILE + CAPTION + 8;

export const NET_BOX = `0 0 ${4 * COLUMN} ${3 * ROW + 4}`;

export function Net({ painting: { tiles, lit } }: { painting: Painting }) {
  return (
    <>
      {FACES.map(({ letter, name }, face) => {
        const [column, row] = CROSS[face];
        const caption = lit[face];
        const isLit = caption !== undefined;
        return (
          <g
            key={letter}
            transform={`translate(${(column + 0.5) * COLUMN} ${row * ROW + CAPTION + TILE})`}
          >
            {isLit && (
              <rect
                class="halo"
                x={-108}
                y={-144}
                width={216}
                height={252}
                rx={14}
                fill={LIT_BODY}
              />
            )}
            <g font-family={LETTERING} font-size={31} fill={isLit ? "#fff" : "currentColor"}>
              <text x={-97} y={-111}>
                <tspan font-weight={700}>{letter}</tspan> {!isLit && name}
              </text>
              {isLit && (
                <text x={97} y={-111} font-weight={700} text-anchor="end">
                  {caption} ✓
                </text>
              )}
            </g>
            {placesOn(face).map((place, quadrant) => (
              <TileShape
                key={place}
                place={place}
                tile={tiles[place]}
                lit={isLit}
                transform={`translate(${QUADRANTS[quadrant].map((side) => (side * TILE) / 2).join(" ")})`}
              />
            ))}
          </g>
        );
      })}
    </>
  );
}
