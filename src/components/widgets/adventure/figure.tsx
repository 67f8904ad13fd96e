import type { State } from "../../../activities/adventure/state.ts";
import { structuralFaults } from "../../../math/adventure/structure.ts";
import { allParts, partName } from "../../../math/adventure/wording.ts";
import type { FigureProps } from "../../widget.ts";
import { gridFor } from "./diagram/grid.ts";
import { Legend } from "./diagram/legend.tsx";
import { Picture, viewBox } from "./diagram/picture.tsx";
import { sceneOf } from "./diagram/scene.ts";

const PAGE_WIDTH = 640;

export function Figure({ state }: FigureProps<unknown, unknown, State>) {
  const { game } = state;
  const scene = sceneOf(game, gridFor(game, [PAGE_WIDTH, Infinity]));
  const description = allParts(game).map((part) => partName(game, part));
  return (
    <div>
      <svg
        role="img"
        aria-label={`An adventure game: ${description.join("; ")}.`}
        viewBox={viewBox(scene)}
        style={{ display: "block", margin: "auto", width: "100%", maxWidth: scene.size[0] * 1.2 }}
      >
        <Picture game={game} scene={scene} marks={{ faults: structuralFaults(game) }} />
      </svg>
      <Legend game={game} />
    </div>
  );
}
