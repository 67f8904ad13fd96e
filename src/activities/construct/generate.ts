/** Poses a construction. Its example is checked here, so that no exercise is impossible. */
import { regularPolygon } from "../../math/geometry.ts";
import { fit } from "../../math/graphs/board.ts";
import { connectedGraph } from "../../math/graphs/generate.ts";
import { defaultLabels, type Graph, type LabelledGraph } from "../../math/graphs/graph.ts";
import { allShapes } from "../../math/graphs/isomorphism/census.ts";
import { isPlanar } from "../../math/graphs/planarity/is-planar.ts";
import type { Sketch } from "../../math/graphs/sketch.ts";
import { range } from "../../math/lists.ts";
import type { Random } from "../../math/random.ts";
import { count } from "../../text/words.ts";
import type { GraphInputs } from "../kit/graphs/source.ts";
import { OptionError } from "../options.ts";
import { check, MEASURES } from "./check.ts";
import {
  type Condition,
  type ConditionOptions,
  type Count,
  conditionsOf,
  inWords,
} from "./conditions.ts";
import { MOST_VERTICES, type Puzzle } from "./state.ts";

export function generate(
  options: ConditionOptions & { every?: boolean },
  inputs: GraphInputs,
  random: Random,
): Puzzle {
  const conditions = conditionsOf(options);
  if (options.every) return everyGraph(conditions);
  if (inputs.length === 0 && conditions.length > 0) {
    throw new OptionError("example", "give one graph that meets the conditions, such as a-b b-c.");
  }
  const graph = inputs.length > 0 ? random.pick(inputs).graph : smallGraph(random);
  if (graph.order > MOST_VERTICES) {
    throw new OptionError("example", `it may have at most ${MOST_VERTICES} vertices.`);
  }

  for (const condition of conditions) {
    const { met, says } = check(graph, condition);
    if (!met) {
      throw new OptionError(condition.name, `the example fails “${inWords(condition)}”. ${says}`);
    }
  }
  return {
    conditions: conditions.length > 0 ? conditions : conditionsMetBy(graph, random),
    example: sketchOf(graph),
  };
}

const EVERY = { mostVertices: 7, mostShapes: 24 };

function everyGraph(conditions: readonly Condition[]): Puzzle {
  const sizes = conditions.flatMap((each) =>
    each.name === "vertices" && "range" in each ? each.range : [],
  );
  const [{ least = 0, most = Infinity } = {}] = sizes;
  if (most > EVERY.mostVertices) {
    throw new OptionError("every", `it needs “vertices”, of at most ${EVERY.mostVertices}.`);
  }
  const shapes = range(most + 1)
    .slice(Math.max(1, least))
    .flatMap(allShapes)
    .map(sketchOf)
    .filter((shape) => conditions.every((condition) => check(shape, condition).met));
  if (shapes.length === 0 || shapes.length > EVERY.mostShapes) {
    const found = count(shapes.length, "graph meets", "graphs meet");
    throw new OptionError(
      "every",
      `${found} the conditions, and there must be from 1 to ${EVERY.mostShapes}.`,
    );
  }
  return { conditions, example: shapes[0], shapes };
}

function smallGraph(random: Random): LabelledGraph {
  const order = 5 + random.below(3);
  return {
    ...connectedGraph(order, order + 1 + random.below(order - 1), random),
    labels: defaultLabels(order),
  };
}

function sketchOf({ order, edges, positions }: Graph & Partial<LabelledGraph>): Sketch {
  return {
    order,
    edges,
    labels: defaultLabels(order),
    positions: fit(positions ?? regularPolygon(order)),
  };
}

/** Its size, and a few of its other traits. */
function conditionsMetBy(graph: LabelledGraph, random: Random): Condition[] {
  const traits: Count[] = ["vertices", "edges", random.pick(["girth", "clique"]), "chromatic"];
  const counts = traits.flatMap((name): Condition[] => {
    const { value } = MEASURES[name](graph);
    return Number.isFinite(value) ? [{ name, range: { least: value, most: value } }] : [];
  });
  const connected = check(graph, { name: "connected", wanted: true }).met;
  return [
    ...counts,
    { name: "connected", wanted: connected },
    { name: "planar", wanted: isPlanar(graph) },
  ];
}
