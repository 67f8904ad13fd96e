import fc from "fast-check";
import { JSDOM } from "jsdom";
import { expect, it } from "vitest";
import { writeEdgeList } from "../../../../src/math/graphs/formats/dashes.ts";
import { writeGraph6 } from "../../../../src/math/graphs/formats/graph6.ts";
import { readGraphs, readTypedGraph } from "../../../../src/math/graphs/formats/read.ts";
import { simplified } from "../../../../src/math/graphs/formats/simple.ts";
import {
  WRITERS,
  writeDot,
  writeSvg,
  writeTikz,
} from "../../../../src/math/graphs/formats/write.ts";
import { networkOf } from "../../../../src/math/graphs/network.ts";
import { graphs, networks } from "../../../support/graphs.ts";
import { fixtureLines } from "../../../support/playing.ts";

const AWKWARD = [
  ..."ab1é-,;:#@{[(<>&\"'\\%$",
  "New York",
  "graph {",
  "graph [",
  "&amp;",
  "\\N",
  "->",
];
const label = fc
  .array(fc.constantFrom(...AWKWARD), { minLength: 1, maxLength: 3 })
  .map((parts) => parts.join(""));

const sketches = graphs(8).chain(({ order, edges }) =>
  fc.uniqueArray(label, { minLength: order, maxLength: order }).map((labels) => ({
    order,
    edges,
    labels,
    positions: labels.map((_, v) => [100 + 70 * v, 900 - 11 * v * v]),
  })),
);

it("writes dashes and DOT that read back as the same drawing, whatever the labels", async () => {
  const property = fc.asyncProperty(sketches, async (sketch) => {
    expect(
      (await readTypedGraph(writeEdgeList(networkOf(sketch)))).map(simplified)[0].graph,
    ).toEqual(sketch);
    expect((await readGraphs(writeDot(networkOf(sketch)))).map(simplified)[0].graph).toEqual(
      sketch,
    );
  });
  await fc.assert(property, { numRuns: 300 });
});

it("writes dashes without positions that read back as the same graph", async () => {
  const property = fc.asyncProperty(sketches, async ({ positions: _, ...graph }) => {
    fc.pre(graph.edges.length > 0);
    expect(
      (await readTypedGraph(writeEdgeList(networkOf(graph)))).map(simplified)[0].graph,
    ).toEqual(graph);
  });
  await fc.assert(property, { numRuns: 300 });
});

it("writes graph6 just as other programs do", async () => {
  for (const { graph6 } of [
    ...fixtureLines("graphs/known.jsonl"),
    ...fixtureLines("graphs/sparse6.jsonl"),
  ]) {
    expect(writeGraph6((await readGraphs(graph6)).map(simplified)[0].graph)).toBe(graph6);
  }
});

it("writes SVG in which labels stay text", () => {
  const { DOMParser } = new JSDOM().window;
  const parser = new DOMParser();
  fc.assert(
    fc.property(sketches, (sketch) => {
      const svg = parser.parseFromString(writeSvg(networkOf(sketch)), "image/svg+xml");
      expect([...svg.querySelectorAll("text")].map((text) => text.textContent)).toEqual(
        sketch.labels,
      );
      expect(svg.querySelectorAll("path")).toHaveLength(sketch.edges.length);
    }),
  );
});

it("writes TikZ the right way up, in which labels stay text", () => {
  const positions = [
    [100, 100],
    [250, 300],
  ];
  const tikz = writeTikz({
    links: [{ ends: [0, 1], arrow: false }],
    labels: ["a_1", "\\input{x}%"],
    positions,
  });
  expect(tikz.split("\n").slice(1, 4)).toEqual([
    String.raw`  \node[vertex] (v0) at (1, -1) {a\_1};`,
    String.raw`  \node[vertex, label={below:{\textbackslash{}input\{x\}\%}}] (v1) at (2.5, -3) {};`,
    String.raw`  \draw (v0) -- (v1);`,
  ]);
});

it("writes arrows, weights, loops and repeats that read back as they were", async () => {
  const property = fc.asyncProperty(networks(6), async (network) => {
    expect((await readTypedGraph(writeEdgeList(network)))[0].network).toEqual(network);
    expect((await readGraphs(writeDot(network)))[0].network).toEqual(network);
  });
  await fc.assert(property, { numRuns: 300 });
});

it("draws arrows, weights and repeats in SVG and TikZ, and offers no graph6 for them", async () => {
  const [{ network }] = await readTypedGraph("a@100,500 b@900,500 a->b:2.5 a-b b-b");
  expect(
    writeSvg(network)
      .match(/<(path|polygon|rect)/g)
      .join(""),
  ).toBe("<path<path<path<polygon<rect");
  expect(writeTikz(network).match(/-stealth|controls|\$2\.5\$/g)).toEqual([
    "-stealth",
    "controls",
    "controls",
    "controls",
    "$2.5$",
  ]);
  expect(WRITERS.graph6.holds(network)).toBe(false);
});
