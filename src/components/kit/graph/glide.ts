import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { along, samePoint } from "../../../math/geometry.ts";
import { animate } from "../animate.ts";
import { drawnVertices, type Scene } from "./picture.tsx";

const MILLISECONDS = 260;

/**
 * While vertices travel to their new places, the scene on the way. A vertex that was contracted
 * slides into the one that it `joined`. `shown` is the scene as it would be drawn at rest.
 */
export function useGlide(
  scene: Scene,
  shown: Scene,
  joined?: (vertex: number) => number | undefined,
): Scene | undefined {
  const [between, setBetween] = useState<Scene>();
  const lastDrawn = useRef(shown);

  useLayoutEffect(() => {
    const from = lastDrawn.current;
    if (from.order !== scene.order) return undefined;
    const merging = drawnVertices(from).some((v) => (joined?.(v) ?? v) !== v);
    const to = scene.positions.map((point, v) =>
      merging ? scene.positions[joined?.(v) ?? v] : point,
    );
    if (drawnVertices(from).every((v) => samePoint(from.positions[v], to[v]))) return undefined;

    const stop = animate(MILLISECONDS, (share) => {
      const positions = from.positions.map((point, v) => along(point, to[v], share));
      setBetween(share < 1 ? { ...(merging ? from : scene), positions } : undefined);
    });
    return () => {
      stop();
      setBetween(undefined);
    };
  }, [scene.positions, scene.edges]);

  useLayoutEffect(() => {
    lastDrawn.current = between ?? shown;
  });
  return between;
}
