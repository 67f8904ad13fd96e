import { INK_ON_FILL } from "../../../kit/palette.ts";
import { BODY, LIT_BODY, type Tile } from "./painting.ts";

/** The side of a tile, in its own units. */
export const TILE = 100;

export const LETTERING = "system-ui, 'Segoe UI', Helvetica, Arial, sans-serif";

interface Props {
  readonly tile: Tile;
  readonly place: number;
  readonly lit: boolean;
  /** Takes the tile from its own units, about its middle, into the picture. */
  readonly transform: string;
}

/** A sticker on its square of the cube's body. */
export function TileShape({ tile, place, lit, transform }: Props) {
  const { fill, text = "", symbol, lean, underlined, marked } = tile;
  const body = lit ? LIT_BODY : BODY;
  const isNumber = /^\d/.test(text);
  return (
    <g data-place={place} transform={transform}>
      <path
        d="M-50-50h100v100h-100z"
        fill={body}
        stroke={body}
        stroke-width={3}
        stroke-linejoin="round"
      />
      <rect x={-45} y={-45} width={90} height={90} rx={12} style={{ fill }} />
      {lit && (
        <rect
          x={-43}
          y={-43}
          width={86}
          height={86}
          rx={10}
          fill="none"
          stroke="#fff"
          stroke-width={5}
        />
      )}
      <g transform={`rotate(${90 * lean})`} fill={INK_ON_FILL}>
        {symbol && <path d={symbol} />}
        {text && (
          <text
            y={isNumber ? 17 : 22}
            font-size={isNumber ? 46 : 62}
            font-family={LETTERING}
            font-weight={700}
            text-anchor="middle"
          >
            {text}
          </text>
        )}
        {underlined && <rect x={-22} y={29} width={44} height={6} rx={3} opacity={0.55} />}
        {marked && <path d="M-45-14v-19a12 12 0 0 1 12-12h19z" fill="#b8430a" />}
      </g>
    </g>
  );
}
