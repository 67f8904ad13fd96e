/** The certificate activities' answer keys, beside NetworkX. Neither side is timed reading its graph. */
import { type Activity, isActivity } from "../../src/activities/activity.ts";
import { REGISTRY } from "../../src/components/registry.ts";
import { timeBudget } from "../../src/math/budget.ts";
import { generalisedPetersen } from "../../src/math/graphs/families.ts";
import { type Edge, type Graph, simpleGraph } from "../../src/math/graphs/graph.ts";
import { relabelled } from "../../src/math/graphs/hubbed.ts";
import { multigraph, type Network } from "../../src/math/graphs/network.ts";
import { dijkstra } from "../../src/math/graphs/shortest-paths.ts";
import { lightestForest } from "../../src/math/graphs/spanning-tree.ts";
import { weightsOf } from "../../src/math/graphs/weights.ts";
import { cyclicPairs, range } from "../../src/math/lists.ts";
import { seededRandom } from "../../src/math/random.ts";
import { duration, median, outputOf, print, timed } from "../measure.ts";

const [ORDER, SIZE] = [2000, 10_000];
const RUNS = 21;
const SECONDS = 10;
const random = seededRandom("networks");

function randomGraph(order: number, size: number, edge: () => Edge): Graph {
  return { order, edges: simpleGraph(order, range(3 * size).map(edge)).edges.slice(0, size) };
}

const anyPair = (order: number) => (): Edge => [random.below(order), random.below(order)];
const acrossHalves = (): Edge => [random.below(ORDER / 2), ORDER / 2 + random.below(ORDER / 2)];
const upwards = (): Edge => {
  const [u, v] = anyPair(ORDER)();
  return [Math.min(u, v), Math.max(u, v)];
};

/** A cycle with a chord at each vertex. */
function cubic(order: number): Graph {
  const ends = random.shuffled(range(order));
  const chords = range(order / 2).map((i): Edge => [ends[2 * i], ends[2 * i + 1]]);
  const graph = simpleGraph(order, [...cyclicPairs(range(order)), ...chords]);
  return graph.edges.length === 1.5 * order ? relabelled(graph, random) : cubic(order);
}

async function activityNamed(name: string): Promise<Activity> {
  const { subject } = await REGISTRY[name]();
  if (!isActivity(subject)) throw new Error(`${name} is no activity.`);
  return subject;
}

const labelsFor = (order: number) => range(order).map(String);
const inTime = () => timeBudget(SECONDS, () => performance.now());

/** These are so quick that reading the weights and writing the proof take much of the time. */
const SEARCHES: Partial<Record<string, (network: Network) => () => unknown>> = {
  "spanning-tree"(network) {
    const [graph, { wholes }] = [multigraph(network), weightsOf(network)];
    return () => lightestForest(graph, wholes);
  },
  "shortest-path"(network) {
    const lengths = network.links.map(({ weight }) => Number(weight));
    return () => dijkstra(network, lengths, 0);
  },
};

async function compare(
  label: string,
  name: string,
  graph: Graph,
  terms: object,
  other?: Graph,
): Promise<void> {
  const activity = await activityNamed(name);
  const weighed = (edges: Graph["edges"]) => edges.map(([u, v]) => [u, v, 1 + random.below(100)]);
  const problem = {
    activity: name,
    order: graph.order,
    links: weighed(graph.edges),
    other: weighed(other?.edges ?? []),
  };
  const arrow = ["shortest-path", "flow", "poset"].includes(name);
  const links = [
    ...problem.links,
    ...problem.other.map(([u, v, weight]) => [u + graph.order, v + graph.order, weight]),
  ];
  const network: Network = {
    labels: labelsFor(graph.order + (other?.order ?? 0)),
    links: links.map(([u, v, weight]) => ({ ends: [u, v], arrow, weight: String(weight) })),
  };
  const runs = range(RUNS).map(() => timed(() => activity.report({ network, terms }, inTime())));
  const [verdict] = Object(runs[0].result.proof);
  print(label, `${duration(median(runs.map(({ milliseconds }) => milliseconds)))}: ${verdict}`);
  const search = SEARCHES[name]?.(network);
  if (search) {
    const times = range(RUNS).map(() => timed(search).milliseconds);
    print("  the search alone", duration(median(times)));
  }

  const output = outputOf(
    "python3",
    ["bench/baselines/networks.py"],
    `${JSON.stringify(problem)}\n`,
  );
  const baseline = output && JSON.parse(output);
  if (baseline)
    print("  NetworkX, as a baseline", `${duration(baseline.milliseconds)}: ${baseline.answer}`);
}

const sparse = randomGraph(ORDER, SIZE, anyPair(ORDER));
const ends = { from: 0, to: ORDER - 1 };
await compare("A lightest spanning tree, of 10,000 edges", "spanning-tree", sparse, {});
await compare("A shortest path with every distance", "shortest-path", sparse, ends);
await compare("A largest flow with its cut", "flow", sparse, ends);
await compare(
  "A bipartite matching with its cover",
  "matching",
  randomGraph(ORDER, SIZE, acrossHalves),
  {},
);
await compare("A matching with its barrier", "matching", sparse, {});
await compare("Chains with their antichain", "poset", randomGraph(ORDER, SIZE, upwards), {
  mode: "width",
});

const paired = { split: 200, methods: ["map", "invariant", "cases"] };
const [dense, regular] = [randomGraph(200, SIZE, anyPair(200)), cubic(200)];
await compare(
  "An isomorphism, on 200 vertices and 10,000 edges",
  "isomorphism",
  dense,
  paired,
  relabelled(dense, random),
);
await compare(
  "An isomorphism of cubic graphs on 200 vertices",
  "isomorphism",
  regular,
  paired,
  relabelled(regular, random),
);
await compare(
  "Two cubic graphs on 200 vertices that differ",
  "isomorphism",
  regular,
  paired,
  cubic(200),
);

// NetworkX has no search for Hamilton cycles. The graphs GP(6k + 5, 2) have none, and no cut that shows it.
const hamilton = await activityNamed("hamilton");
const TOURS: [string, Graph][] = [
  ["a random graph of 10,000 edges", randomGraph(1000, SIZE, anyPair(1000))],
  ...[200, 2000].map((order): [string, Graph] => [
    `a cubic graph on ${order} vertices`,
    cubic(order),
  ]),
  ...[11, 17, 23, 29, 35].map((n): [string, Graph] => [
    `GP(${n}, 2), on ${2 * n} vertices`,
    generalisedPetersen(n, 2),
  ]),
];
for (const [label, { order, edges }] of TOURS) {
  const network = {
    labels: labelsFor(order),
    links: edges.map((edge) => ({ ends: edge, arrow: false })),
  };
  const terms = { closed: true, methods: ["cycle", "cut", "cases"] };
  const { result, milliseconds } = timed(() => hamilton.report({ network, terms }, inTime()));
  print(
    `A Hamilton cycle in ${label}`,
    `${duration(milliseconds)}: ${result.answer ?? "not settled"}`,
  );
}
