import fc from "fast-check";
import { expect, it } from "vitest";
import { rules as construct } from "../../../src/activities/construct/rules.ts";
import { graphNotices } from "../../../src/activities/kit/graphs/common.ts";
import {
  readNetworkOption,
  readSimpleGraphs,
} from "../../../src/activities/kit/graphs/networks.ts";
import { loadGraphs } from "../../../src/activities/kit/graphs/source.ts";
import { readTypedGraph } from "../../../src/math/graphs/formats/read.ts";
import { reading } from "../../support/playing.ts";

it("reads plain dashes by the short way just as by the long", async () => {
  const piece = fc.constantFrom("a-b", "b - c", "1-2-3", "d", "e@10,20", "v1--v2");
  const texts = fc
    .tuple(fc.array(piece), fc.constantFrom(" ", ", "))
    .map(([pieces, gap]) => [...pieces, "x-y"].join(gap));
  await fc.assert(
    fc.asyncProperty(texts, async (text) => {
      expect(await readNetworkOption("graph", text, {}, reading())).toEqual(
        (await readTypedGraph(text)).map(({ network, notices }) => ({ network, notices })),
      );
    }),
  );
});

it("poses single edges with no reader just as with one", async () => {
  const end = fc.constantFrom("a", "b", "e", "x", "0", "1", "12");
  const texts = fc
    .tuple(fc.array(fc.tuple(end, end), { minLength: 1 }), fc.constantFrom(" ", ", ", ","))
    .map(([edges, gap]) => edges.map((ends) => ends.join("-")).join(gap));
  await fc.assert(
    fc.asyncProperty(texts, async (graph) => {
      expect(await loadGraphs({ graph }, reading())).toEqual(
        await readSimpleGraphs("graph", graph, {}, reading()),
      );
    }),
  );
});

const CLASS = async () => "Student,Exam\nAda,Logic\nAda,Sets\nBo,Sets\nBo,Groups";

it.each([
  [{ graph: "petersen" }, []],
  [{ graph: "a-b b-c" }, []],
  [{ graph: "a-b:3 b->c" }, ["Ignored the directions and the weights."]],
  [{ graph: "[(0, 1), (1, 2)]" }, ["Read 3 vertices and 2 edges, from edges in brackets."]],
  [{ graph: "Bw\nBg" }, ["Read 2 graphs, from graph6."]],
  [{ src: "a.csv", format: "students" }, ["Read 3 vertices and 2 edges, from a class list."]],
])("says how %j was read", async (options, notices) => {
  expect(graphNotices(await loadGraphs(options, CLASS))).toEqual(notices);
});

it("names each reading of an ambiguous file, and the format that asks for it", async () => {
  await expect(loadGraphs({ src: "a.csv" }, CLASS)).rejects.toThrow(
    /In a.csv, .* “edges” for an edge table \(5 vertices and 4 edges\) or “students” for a class list \(3 vertices and 2 edges\)/,
  );
});

it("refuses a format with nothing to read", async () => {
  await expect(loadGraphs({ format: "edges" }, CLASS)).rejects.toThrow(/needs “graph” or “src”/);
});

it("keeps the size of a construction's example to itself", async () => {
  const inputs = await construct.load({ example: "[(0, 1), (1, 2)]" }, CLASS);
  expect(construct.notices(inputs)).toEqual(["Read the example from edges in brackets."]);
});
