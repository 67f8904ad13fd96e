import { expect, it } from "vitest";
import { LEVEL_NAMES, namedLevel } from "../../../../src/activities/flood/levels.ts";
import { vertexRadius } from "../../../../src/components/widgets/flood/graph-picture.tsx";
import { firstPoints } from "../../../../src/components/widgets/flood/scene.ts";
import { regionGraph } from "../../../../src/math/flood/regions.ts";
import { distance } from "../../../../src/math/geometry.ts";
import { reading } from "../../../support/playing.ts";

it.each(LEVEL_NAMES)("draws the graph of %s with no vertex on another", async (name) => {
  const level = await namedLevel(name, reading());
  const points = firstPoints(level, regionGraph(level));
  const gaps = points.flatMap((p, i) => points.slice(0, i).map((q) => distance(p, q)));
  expect(Math.min(...gaps)).toBeGreaterThan(2.3 * vertexRadius(points.length));
});
