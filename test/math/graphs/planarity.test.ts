import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { isPlane } from "../../../src/math/graphs/drawing.ts";
import { boundaryWalks, innerFaces, rotationOf } from "../../../src/math/graphs/embedding.ts";
import { wholeGraph } from "../../../src/math/graphs/minor.ts";
import { edgeBound } from "../../../src/math/graphs/planarity/edge-bound.ts";
import { faceListFlaw } from "../../../src/math/graphs/planarity/face-list.ts";
import { gridDrawing } from "../../../src/math/graphs/planarity/grid-drawing.ts";
import { embed, isPlanar } from "../../../src/math/graphs/planarity/is-planar.ts";
import { kuratowskiMinor } from "../../../src/math/graphs/planarity/kuratowski.ts";
import { components } from "../../../src/math/graphs/search.ts";
import { pairs, range } from "../../../src/math/lists.ts";
import { fromGraph6, graphs, isKuratowskiMinor } from "../../support/graphs.ts";
import { ample, fixtureLines } from "../../support/playing.ts";

describe("the planarity test", () => {
  it("agrees with networkx on the known graphs", () => {
    for (const { name, graph6, planar } of fixtureLines("graphs/known.jsonl")) {
      expect(isPlanar(fromGraph6(graph6)), name).toBe(planar);
    }
  });

  it("counts the labelled planar graphs on six vertices (OEIS A066537)", () => {
    const all = pairs(range(6));
    const planar = range(2 ** all.length).filter((bits) =>
      isPlanar({ order: 6, edges: all.filter((_, i) => bits & (1 << i)) }),
    );
    expect(planar.length).toBe(32_071);
  });

  it("backs every answer with evidence", () => {
    const hasEvidence = (graph) => {
      const embedding = embed(graph);
      return embedding
        ? isPlane(graph, gridDrawing(embedding))
        : isKuratowskiMinor(graph, kuratowskiMinor(graph, ample()));
    };
    fc.assert(fc.property(graphs(30), hasEvidence), { numRuns: 1500 });
  });

  it("does not run out of stack on a long path", () => {
    const edges = range(49_999).map((v) => [v, v + 1]);
    expect(gridDrawing(embed({ order: 50_000, edges }))).toHaveLength(50_000);
  });
});

describe("the faces of a plane drawing", () => {
  const drawn = graphs(14)
    .filter(isPlanar)
    .map((graph) => ({ graph, drawing: gridDrawing(embed(graph)) }));

  it("obey Euler’s formula", () => {
    fc.assert(
      fc.property(drawn, ({ graph, drawing }) => {
        expect(graph.order - graph.edges.length + innerFaces(graph, drawing).length).toBe(
          components(graph).length,
        );
      }),
    );
  });

  it("are accepted as a proof, whichever way round each is walked, and not with one left out", () => {
    fc.assert(
      fc.property(drawn, ({ graph, drawing }) => {
        const walks = boundaryWalks(rotationOf(graph, drawing)).map((walk, i) =>
          i % 2 ? walk.toReversed() : walk,
        );
        expect(faceListFlaw(graph, walks)).toBeUndefined();
        if (walks.length > 0) expect(faceListFlaw(graph, walks.slice(1))).toBeDefined();
      }),
    );
  });
});

describe("no false proof is accepted:", () => {
  it("the faces of any embedding of a non-planar graph", () => {
    const embedded = fc.tuple(
      graphs(10).filter((graph) => !isPlanar(graph)),
      fc.array(fc.tuple(fc.nat(999), fc.nat(999)), { minLength: 10, maxLength: 10 }),
    );
    fc.assert(
      fc.property(
        embedded,
        ([graph, points]) =>
          faceListFlaw(graph, boundaryWalks(rotationOf(graph, points))) !== undefined,
      ),
    );
  });

  it("any drawing of a non-planar graph, on a grid so small that points coincide and line up", () => {
    const points = fc.array(fc.tuple(fc.nat(3), fc.nat(3)), { minLength: 8, maxLength: 8 });
    fc.assert(
      fc.property(
        graphs(8),
        points,
        (graph, drawing) => isPlanar(graph) || !isPlane(graph, drawing),
      ),
      { numRuns: 3000 },
    );
  });

  it("the edge bound on a planar graph", () => {
    fc.assert(
      fc.property(graphs(12).filter(isPlanar), (graph) => {
        const bound = edgeBound(wholeGraph(graph));
        return !bound || bound.edges <= bound.allowed;
      }),
      { numRuns: 1000 },
    );
  });
});
