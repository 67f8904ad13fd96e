/**
 * The cube in three dimensions. While a layer turns, the cube is two boxes with a plane between
 * them, so it is enough to draw the further box first and to leave out what faces away.
 */
import {
  CENTRES,
  FACES,
  type Face,
  faceOf,
  PLACES,
  scaled,
  type Vector,
} from "../../../../math/cube/geometry.ts";
import { carries, faceTurned, isRotation, type Turn } from "../../../../math/cube/turns.ts";
import { type Camera, projected, rotated } from "./camera.ts";
import { BODY, type Painting } from "./painting.ts";
import { LETTERING, TILE, TileShape } from "./tile.tsx";

/** A turn that is under way. */
export interface Swing {
  /** Only its letter matters. */
  readonly turn: Turn;
  /** Clockwise, and any fraction. */
  readonly quarters: number;
}

/** The picture's units in one of the cube's. A tile is two of the cube's wide. */
const UNIT = TILE / 2;

export const SOLID_BOX = "-182 -182 364 364";

/** Once a layer has swung this far, the faces have come apart and lose their labels. */
const LABELLED_SWING = 0.15;

type Projection = (v: Vector) => Vector;

function placed(centre: Vector, { right, down }: Face, see: Projection): string {
  const columns = [see(right), see(down), see(scaled(centre, UNIT))];
  return `matrix(${columns.flatMap(([x, y]) => [x.toFixed(3), y.toFixed(3)]).join(" ")})`;
}

const facesEye = (normal: Vector, see: Projection) => see(normal)[2] > 0.001;

interface Props {
  readonly painting: Painting;
  readonly camera: Camera;
  readonly swing?: Swing;
}

export function Solid({ painting: { tiles, lit }, camera, swing }: Props) {
  const { turn, quarters } = swing ?? { turn: "y", quarters: 0 };
  const face = faceTurned(turn);
  const still: Projection = (v) => projected(v, camera);
  const moving: Projection = (v) => still(rotated(v, face.normal, quarters));

  const box = (see: Projection, places: readonly number[]) =>
    places
      .filter((place) => facesEye(FACES[faceOf(place)].normal, see))
      .map((place) => (
        <TileShape
          key={place}
          place={place}
          tile={tiles[place]}
          lit={lit[faceOf(place)] !== undefined}
          transform={placed(CENTRES[place], FACES[faceOf(place)], see)}
        />
      ));
  const layer = box(
    moving,
    PLACES.filter((place) => carries(turn, place)),
  );
  const rest = box(
    still,
    PLACES.filter((place) => !carries(turn, place)),
  );
  const layerIsNearer = facesEye(face.normal, still);
  const inside = !isRotation(turn) && (
    <path
      key="inside"
      d="M-100-100h200v200h-200z"
      fill={BODY}
      transform={placed([0, 0, 0], face, layerIsNearer ? still : moving)}
    />
  );

  return (
    <>
      {layerIsNearer ? [...rest, inside, ...layer] : [...layer, inside, ...rest]}
      {Math.abs(quarters) < LABELLED_SWING && <FaceLabels see={still} />}
    </>
  );
}

/** Names each face in sight, at the point where its four stickers meet. */
function FaceLabels({ see }: { see: Projection }) {
  return (
    <g
      font-family={LETTERING}
      font-size={18}
      font-weight={700}
      text-anchor="middle"
      pointer-events="none"
    >
      {FACES.filter(({ normal }) => see(normal)[2] > 0.3).map(({ letter, normal }) => {
        const [x, y] = see(scaled(normal, 2 * UNIT));
        return (
          <g key={letter} transform={`translate(${x.toFixed(1)} ${y.toFixed(1)})`}>
            <circle r={13} fill={BODY} />
            <text y={6.5} fill="#fff">
              {letter}
            </text>
          </g>
        );
      })}
    </g>
  );
}
