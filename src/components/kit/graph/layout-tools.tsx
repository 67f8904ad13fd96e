import { fit, scatter, shrink } from "../../../math/graphs/board.ts";
import type { Drawing } from "../../../math/graphs/drawing.ts";
import { seededRandom } from "../../../math/random.ts";
import { Button } from "../button.tsx";
import { freshSeed } from "../fresh-seed.ts";
import { useJob } from "../job.ts";
import { drawnVertices, type Scene } from "./picture.tsx";

/** Each gives new places for the drawn vertices, from their present ones. */
const TOOLS = {
  Scatter: async (points: Drawing) => scatter(points.length, seededRandom(freshSeed())),
  Relax: async (_: Drawing, scene: Scene) => fit((await import("./relax.ts")).relax(scene)),
  Fit: async (points: Drawing) => fit(points),
  Shrink: async (points: Drawing) => shrink(points),
};

type Tool = keyof typeof TOOLS;

interface Props {
  readonly scene: Scene;
  readonly locked?: boolean;
  readonly only?: readonly Tool[];
  /** Receives whole-number positions for every vertex, so that the move replays anywhere. */
  arrange(positions: Drawing): void;
}

export function LayoutTools({
  scene,
  locked,
  only = ["Scatter", "Relax", "Fit", "Shrink"],
  arrange,
}: Props) {
  const job = useJob();
  const vertices = drawnVertices(scene);

  async function apply(tool: Tool): Promise<void> {
    const placed = await TOOLS[tool](
      vertices.map((v) => scene.positions[v]),
      scene,
    );
    arrange(scene.positions.map((point, v) => placed[vertices.indexOf(v)] ?? point));
  }

  return (
    <>
      {only.map((tool) => (
        <Button
          key={tool}
          look="quiet"
          label={tool}
          disabled={locked || vertices.length === 0}
          onClick={() => job.start(() => apply(tool))}
        />
      ))}
      {job.error && <small role="alert">{job.error}</small>}
    </>
  );
}
