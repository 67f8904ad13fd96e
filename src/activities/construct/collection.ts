/** The exercise of drawing every graph that meets the conditions, up to isomorphism. */
import { stepBudget } from "../../math/budget.ts";
import type { Graph } from "../../math/graphs/graph.ts";
import { isomorphism } from "../../math/graphs/isomorphism/refine.ts";
import type { Sketch } from "../../math/graphs/sketch.ts";
import { count } from "../../text/words.ts";
import type { Verdict } from "../activity.ts";
import { open, solved } from "../kit/verdicts.ts";
import type { State } from "./state.ts";

/** The first of some graphs that is isomorphic to this one, and the map to it. */
export function twinAmong(
  graphs: readonly Graph[],
  graph: Graph,
): { index: number; map: number[] } | undefined {
  for (const [index, other] of graphs.entries()) {
    const map = isomorphism(graph, other, stepBudget(Infinity));
    if (map) return { index, map };
  }
  return undefined;
}

export const missingFrom = ({ shapes = [], found }: State): Sketch[] =>
  shapes.filter((shape) => !twinAmong(found, shape));

/** How many there are is never told, since to know that is half of the exercise. */
export function judgeCollection(state: State): Verdict {
  const { sketch, found, repeat, closed } = state;
  if (repeat) {
    const { labels } = found[repeat.index];
    const map = repeat.map.map((image, v) => `${sketch.labels[v]} → ${labels[image]}`).join(", ");
    return open(`That is your graph ${repeat.index + 1} again, by the map ${map}.`);
  }
  if (!closed) return open();
  if (missingFrom(state).length > 0) return open("There is at least one more.");
  return solved(
    `Up to isomorphism, there ${found.length === 1 ? "is" : "are"} just ${count(found.length, "such graph")}.`,
  );
}
