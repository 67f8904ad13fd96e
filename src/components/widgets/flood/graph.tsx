import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { State } from "../../../activities/flood/state.ts";
import { along, type Point, regularPolygon } from "../../../math/geometry.ts";
import { range } from "../../../math/lists.ts";
import { animate } from "../../kit/animate.ts";
import { GRAPH_VIEW_BOX, GraphPicture, type GraphScene, vertexRadius } from "./graph-picture.tsx";
import { polygon } from "./marks.tsx";
import { regionScene, uncontracted } from "./scene.ts";
import { type Hand, Surface } from "./surface.tsx";

const MILLISECONDS = 520;
const CIRCLE = regularPolygon(24);

interface Props {
  readonly state: State;
  /** Where each region was at the start. */
  readonly start: readonly Point[];
  readonly hand: Hand;
  /** Drawn over the graph. With it, the graph is shown with nothing contracted. */
  readonly children?: ComponentChildren;
}

/** While a move contracts the graph, the old graph on its way to the new one. */
function useContraction(state: State, scene: GraphScene): GraphScene | undefined {
  const [between, setBetween] = useState<GraphScene>();
  const drawn = useRef({ state, scene });
  useLayoutEffect(() => {
    const before = drawn.current;
    drawn.current = { state, scene };
    if (state.moves.length !== before.state.moves.length + 1) return undefined;
    const fates = before.state.regions.members.map(([cell]) => state.regions.regionOf[cell]);
    const graph = { ...before.scene.graph, colours: fates.map((v) => state.regions.colours[v]) };
    const stop = animate(MILLISECONDS, (share) => {
      const points = fates.map((v, old) => along(before.scene.points[old], scene.points[v], share));
      setBetween(share < 1 ? { ...before.scene, graph, points } : undefined);
    });
    return () => {
      stop();
      setBetween(undefined);
    };
  }, [scene]);
  return between;
}

function openingScene(state: State, points: readonly Point[]): GraphScene {
  return { graph: uncontracted(state), points, numbers: range(points.length).map((v) => v + 1) };
}

export function Graph({ state, start, hand, children }: Props) {
  const contracted = useMemo(() => regionScene(state, start), [state, start]);
  const between = useContraction(state, contracted);
  const scene = children ? openingScene(state, start) : contracted;
  const { members, regionOf } = children ? state.first : state.regions;
  const reach = 1.6 * vertexRadius(scene.graph.order);
  const targets = scene.points.map(([x, y], v) => {
    const ring = polygon(CIRCLE.map(([dx, dy]) => [x + reach * dx, y + reach * dy]));
    const centre: Point = [x, y];
    const border = between ? "" : ring;
    return { cell: members[v][0], number: scene.numbers[v], centre, area: ring, border };
  });
  return (
    <Surface
      label="The region graph"
      viewBox={GRAPH_VIEW_BOX}
      graph={scene.graph}
      targets={targets}
      targetOf={regionOf}
      hand={hand}
    >
      <GraphPicture {...((!children && between) || scene)} />
      {children}
    </Surface>
  );
}
