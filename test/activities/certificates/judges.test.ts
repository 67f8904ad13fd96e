/** Each judge against brute force: on a small network, it accepts just the evidence that is right. */
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { flow } from "../../../src/activities/flow/index.ts";
import { hamilton } from "../../../src/activities/hamilton/index.ts";
import { isomorphismActivity } from "../../../src/activities/isomorphism/index.ts";
import { matching } from "../../../src/activities/matching/index.ts";
import { poset } from "../../../src/activities/poset/index.ts";
import { shortestPath } from "../../../src/activities/shortest-path/index.ts";
import { spanningTree } from "../../../src/activities/spanning-tree/index.ts";
import { permutations, words } from "../../../src/math/enumerate.ts";
import { pairs, range, sum } from "../../../src/math/lists.ts";
import { allGraphs, dot, posed, subsets, weighted } from "../../support/certificates.ts";

const value = (amount) =>
  String(amount)
    .split("/")
    .map(Number)
    .reduce((top, bottom) => top / bottom);
const weightOf = ({ links }, edges) => sum(edges.map((edge) => value(links[edge].weight)));
const joined = ({ links }, u, v) =>
  links.some(({ ends }) => ends.includes(u) && ends.includes(v) && u !== v);
const holds = (arbitrary, check, numRuns = 60) =>
  fc.assert(fc.asyncProperty(arbitrary, check), { numRuns });

/** Floyd and Warshall. */
function distances({ labels, links }) {
  const far = labels.map((_, u) => labels.map((_, v) => (u === v ? 0 : Infinity)));
  for (const { ends, arrow, weight = 1 } of links) {
    for (const [u, v] of arrow ? [ends] : [ends, ends.toReversed()])
      far[u][v] = Math.min(far[u][v], value(weight));
  }
  for (const [w, u, v] of words(range(labels.length), 3))
    far[u][v] = Math.min(far[u][v], far[u][w] + far[w][v]);
  return far;
}

/** One graph of each shape. */
function shapes(order) {
  const orders = [...permutations(range(order))];
  const name = ({ links }) =>
    orders
      .map((image) => String(links.map(({ ends }) => ends.map((v) => image[v]).sort()).sort()))
      .sort()[0];
  return [...new Map(allGraphs(order).map((graph) => [name(graph), graph])).values()];
}
const SMALL = [1, 2, 3, 4, 5].flatMap(shapes);

it("spanning-tree takes every lightest tree, and nothing else", () =>
  holds(weighted(5, [-1, 0, "1/2", 2], false), async (network) => {
    const { accepts } = await posed(spanningTree, network);
    const spans = (edges) =>
      edges.length === network.labels.length - 1 &&
      distances({
        ...network,
        links: edges.map((edge) => ({ ...network.links[edge], weight: 1 })),
      })[0].every(Number.isFinite);
    const all = subsets(network.links.length);
    const least = Math.min(...all.filter(spans).map((tree) => weightOf(network, tree)));
    for (const tree of all)
      expect(accepts({ tree })).toBe(spans(tree) && weightOf(network, tree) === least);
    expect(subsets(network.labels.length).some((apart) => accepts({ apart }))).toBe(
      least === Infinity,
    );
  }));

it("shortest-path takes just the true answer, whatever the lengths", () =>
  holds(
    fc.oneof(weighted(4, [0, 1, "3/2"], false), weighted(4, [-2, -1, 0, 1, 2, 3], true)),
    async (network) => {
      const { accepts, key } = await posed(shortestPath, network);
      const [far, order] = [distances(network), network.labels.length];
      const isOnTheWay = (v) => far[0][v] + far[v][order - 1] < Infinity;
      const isBottomless = range(order).some((v) => far[v][v] < 0 && isOnTheWay(v));
      expect(subsets(network.links.length).some((cycle) => accepts({ cycle }))).toBe(isBottomless);
      expect(subsets(order).some((reached) => accepts({ reached }))).toBe(!isOnTheWay(0));
      if (key.path) expect(value(key.distances.at(-1))).toBe(far[0][order - 1]);

      const routes = subsets(order).flatMap((stops) => [...permutations(stops)]);
      const sound = routes.filter((path) => path[0] === 0 && path.at(-1) === order - 1);
      for (const rest of words([null, -1, 0, 1, 2], order - 1)) {
        if (!sound.some((path) => accepts({ path, distances: [0, ...rest] }))) continue;
        expect([isBottomless, rest.at(-1)]).toEqual([false, far[0][order - 1]]);
      }
    },
    120,
  ));

it("shortest-path tells apart lengths that round to one double", async () => {
  const links = [
    { ends: [0, 2], arrow: true, weight: "9007199254740993" },
    { ends: [0, 1], arrow: true, weight: "9007199254740991" },
    { ends: [1, 2], arrow: true, weight: "1" },
  ];
  const { key } = await posed(shortestPath, { labels: ["s", "a", "t"], links });
  expect(key).toMatchObject({
    path: [0, 1, 2],
    distances: [0, 9007199254740991, "9007199254740992"],
  });
});

it("flow takes every largest flow with every least cut, and nothing else", () =>
  holds(
    fc.boolean().chain((arrow) => weighted(4, [0, 1, 2], arrow)),
    async (whole) => {
      const network = { ...whole, links: whole.links.slice(0, 4) };
      const { accepts, key } = await posed(flow, network);
      const [{ links }, sink] = [network, network.labels.length - 1];
      const capacity = (cut) =>
        weightOf(
          network,
          range(links.length).filter((edge) => {
            const [tail, head] = links[edge].ends.map((v) => cut.includes(v));
            return links[edge].arrow ? tail && !head : tail !== head;
          }),
        );
      const isCut = (cut) => cut.includes(0) && !cut.includes(sink);
      const least = Math.min(
        ...subsets(sink + 1)
          .filter(isCut)
          .map(capacity),
      );
      for (const cut of subsets(sink + 1)) {
        expect(accepts({ flow: key.flow, cut })).toBe(isCut(cut) && capacity(cut) === least);
      }
      for (const amounts of words([-1, 0, 1, 2], links.length)) {
        const out = (v) =>
          sum(links.map(({ ends }, edge) => amounts[edge] * ((ends[0] === v) - (ends[1] === v))));
        const fits = links.every(
          ({ arrow, weight }, edge) =>
            Math.abs(amounts[edge]) <= weight && (!arrow || amounts[edge] >= 0),
        );
        const isLargest =
          fits &&
          out(0) === least &&
          range(sink)
            .slice(1)
            .every((v) => out(v) === 0);
        expect(accepts({ flow: amounts, cut: key.cut })).toBe(isLargest);
      }
    },
  ));

it("matching takes every largest matching, and no bound proves a smaller one", async () => {
  for (const graph of SMALL) {
    const { accepts, key } = await posed(matching, graph);
    const isMatching = (edges) =>
      new Set(edges.flatMap((edge) => graph.links[edge].ends)).size === 2 * edges.length;
    const all = subsets(graph.links.length).filter(({ length }) => length <= 3);
    const most = Math.max(...all.filter(isMatching).map(({ length }) => length));
    const { cover, barrier } = key;
    for (const edges of all) {
      expect(accepts({ matching: edges, cover, barrier })).toBe(
        isMatching(edges) && edges.length === most,
      );
    }
    const canProve = (edges, bound) =>
      subsets(graph.labels.length).some((set) => accepts({ matching: edges, [bound]: set }));
    expect([canProve(key.matching, "barrier"), canProve(key.matching, "hall")]).toEqual([
      true,
      cover !== undefined,
    ]);
    if (most > 0)
      expect(
        ["cover", "hall", "barrier"].some((bound) => canProve(key.matching.slice(1), bound)),
      ).toBe(false);
  }
});

describe.each([true, false])("hamilton, where closed is %s,", (closed) => {
  it("takes every tour, and proves there is none only when that is so", async () => {
    for (const graph of SMALL) {
      const { accepts, key } = await posed(hamilton, graph, { closed });
      const order = graph.labels.length;
      const isTour = (stops) =>
        stops.slice(1).every((v, i) => joined(graph, stops[i], v)) &&
        (!closed || (order > 2 && joined(graph, stops[0], stops.at(-1))));
      const orders = [...permutations(range(order))];
      for (const cycle of orders) expect(accepts({ cycle })).toBe(isTour(cycle));
      const truth = orders.some(isTour);
      expect("cycle" in key).toBe(truth);
      if (truth) expect(subsets(order).some((cut) => accepts({ cut }))).toBe(false);
      else {
        expect(
          range(9).some((n) => accepts({ order, degree: n }) || accepts({ order, sum: n })),
        ).toBe(false);
        await posed(hamilton, graph, { closed, methods: "cases" });
      }
    }
  });
});

it("isomorphism takes every isomorphism, and tells apart just the graphs that differ", async () => {
  const alike = pairs(SMALL).filter(
    ([a, b]) => a.labels.length === b.labels.length && a.links.length === b.links.length,
  );
  for (const [first, second] of alike) {
    for (const methods of ["invariant", "cases"])
      await posed(isomorphismActivity, first, { other: dot(second), methods });
  }
  for (const graph of SMALL) {
    const { accepts } = await posed(isomorphismActivity, graph, { other: dot(graph) });
    for (const map of permutations(range(graph.labels.length))) {
      expect(accepts({ map })).toBe(
        graph.links.every(({ ends: [u, v] }) => joined(graph, map[u], map[v])),
      );
    }
  }
});

it("poset takes just the least covers, the largest sets and the linear extensions", async () => {
  for (const graph of allGraphs(4)) {
    const order = { ...graph, links: graph.links.map(({ ends }) => ({ ends, arrow: true })) };
    const far = distances(order);
    const isComparable = ([u, v]) => Math.min(far[u][v], far[v][u]) < Infinity;
    const SHAPES = {
      chain: (set) => pairs(set).every(isComparable),
      antichain: (set) => !pairs(set).some(isComparable),
    };
    for (const [mode, many, one] of [
      ["width", "chain", "antichain"],
      ["height", "antichain", "chain"],
    ]) {
      const { accepts, key } = await posed(poset, order, { mode });
      const most = Math.max(
        ...subsets(4)
          .filter(SHAPES[one])
          .map(({ length }) => length),
      );
      for (const set of subsets(4))
        expect(accepts({ ...key, [one]: set })).toBe(SHAPES[one](set) && set.length === most);
      for (const colours of words(range(3), 4)) {
        const sets = range(3)
          .map((colour) => range(4).filter((v) => colours[v] === colour))
          .filter(({ length }) => length);
        expect(accepts({ ...key, [`${many}s`]: sets })).toBe(
          sets.every(SHAPES[many]) && sets.length === most,
        );
      }
    }
    const { accepts } = await posed(poset, order, { mode: "extension" });
    for (const extension of permutations(range(4))) {
      expect(accepts({ extension })).toBe(
        pairs(extension).every(([u, v]) => far[v][u] === Infinity),
      );
    }
  }
});
