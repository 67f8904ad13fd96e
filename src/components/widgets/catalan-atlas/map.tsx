/** The graph of bijections, with the object drawn at every vertex. */
import type { Sighting } from "../../../activities/catalan-atlas/index.ts";
import { BIJECTION_IDS, BIJECTIONS } from "../../../math/catalan/bijections.ts";
import { CATALAN_FAMILIES, type FamilyName } from "../../../math/catalan/families.ts";
import { Picture } from "../../kit/matcher/pictures/picture.tsx";

const COLUMNS = 5;
const ROWS = 4;

/** A column and a row for each family, chosen so that no line passes behind a third one. */
const PLACES: Readonly<Record<FamilyName, readonly [number, number]>> = {
  "avoiding-321": [0, 0],
  "avoiding-231": [1, 0],
  "binary-trees": [3, 0],
  triangulations: [4, 0],
  brackets: [0, 1],
  "motzkin-paths": [2, 1],
  "plane-trees": [3, 1],
  "full-binary-trees": [4, 1],
  tableaux: [0.5, 2],
  "dyck-paths": [2, 2],
  "schroder-paths": [3.5, 2],
  matchings: [0, 3],
  partitions: [1.5, 3],
  staircases: [2.5, 3],
  "houses-of-cards": [4, 3],
};

function centreOf(family: FamilyName): [string, string] {
  const [column, row] = PLACES[family];
  return [`${(100 * (column + 0.5)) / COLUMNS}%`, `${(100 * (row + 0.5)) / ROWS}%`];
}

interface Props {
  readonly sightings: readonly Sighting[];
  readonly chosen: Sighting;
  choose(family: FamilyName): void;
}

export function AtlasMap({ sightings, chosen, choose }: Props) {
  return (
    <div class="atlas">
      <svg class="roads" aria-hidden="true">
        {BIJECTION_IDS.map((name) => {
          const [[x1, y1], [x2, y2]] = [BIJECTIONS[name].from, BIJECTIONS[name].to].map(centreOf);
          const taken = chosen.route.some(({ bijection }) => bijection === name);
          return (
            <line key={name} class={taken ? "taken" : undefined} x1={x1} y1={y1} x2={x2} y2={y2} />
          );
        })}
      </svg>
      {sightings.map(({ family, element, n, route }) => {
        const { label, drawing } = CATALAN_FAMILIES[family];
        const [left, top] = centreOf(family);
        const stop = chosen.route.findIndex(({ to }) => to === family) + 1;
        return (
          <button
            key={family}
            type="button"
            class={route.length === 0 ? "town home" : "town"}
            style={{ "--left": left, "--top": top }}
            aria-pressed={family === chosen.family}
            onClick={() => choose(family)}
          >
            <small>{label}</small>
            {stop > 0 && (
              <b class="stop" aria-hidden="true">
                {stop}
              </b>
            )}
            <Picture drawing={drawing} element={element} n={n} scale={1.25} />
          </button>
        );
      })}
    </div>
  );
}
