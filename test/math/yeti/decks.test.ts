import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { stepBudget } from "../../../src/math/budget.ts";
import { range, sum } from "../../../src/math/lists.ts";
import { convergenceReason } from "../../../src/math/series/argument.ts";
import { benchmarkOf } from "../../../src/math/series/benchmark.ts";
import { seriesFrom } from "../../../src/math/series/read.ts";
import { readDeck } from "../../../src/math/yeti/deck/deck.ts";
import { readPairing } from "../../../src/math/yeti/deck/pairing-file.ts";
import { comparisonOf } from "../../../src/math/yeti/deck/prover.ts";
import { runChance, stallChances } from "../../../src/math/yeti/exact.ts";
import { batchCount, simulate, USUAL_SCENARIO } from "../../../src/math/yeti/simulator/simulate.ts";
import { progressOf, studyBatches } from "../../../src/math/yeti/simulator/study.ts";
import { recommend, SWEEPS } from "../../../src/math/yeti/simulator/targets.ts";
import { InputError } from "../../../src/text/input-error.ts";
import { fixture } from "../../support/playing.ts";

const level = (name) => readFileSync(`data/yeti/${name}.csv`, "utf8");
const graphOf = (text) => readPairing(text, stepBudget(Infinity));
const graph = await graphOf(level("beginner"));

it.each([
  ["beginner", "2 2 4 6 8 8", "4 6 6 6 6 6 8 8"],
  ["intermediate", "2 2 4 6 8 8", "4 4 4 6 6 8 8 10"],
  ["expert", "2 2 4 6 8 8", "4 4 6 6 6 8 8 8"],
])("proves the %s deck, whose clusters are the paper's", async (name, ...wanted) => {
  const { cards } = await readDeck(level(name));
  const sizes = [false, true].map((converges) => {
    const names = cards.filter(({ proof }) => proof.converges === converges).map((c) => c.cluster);
    const counts = [...new Set(names)].map((one) => names.filter((other) => other === one).length);
    return counts.sort((a, b) => a - b).join(" ");
  });
  expect(sizes).toEqual(wanted);
});

it.each(["beginner", "intermediate", "expert"])(
  "explains each card of the %s deck by a bound on every term, or by terms that stay large",
  async (name) => {
    for (const { proof } of (await readDeck(level(name))).cards) {
      if (convergenceReason(proof) === "its terms do not tend to 0") {
        expect(proof.at(60)[0], proof.text).toBeGreaterThan(1);
        continue;
      }
      const { holds, tex } = benchmarkOf(proof);
      const bound = seriesFrom(tex);
      expect([holds === "eventually", bound.converges], proof.text).toEqual([
        false,
        proof.converges,
      ]);
      expect(tex).not.toMatch(/\\ln|!|e\^|\{n\}\\right/);
      const [smaller, larger] = proof.converges ? [proof, bound] : [bound, proof];
      for (const n of range(80).slice(1))
        expect(smaller.at(n)[0]).toBeLessThanOrEqual(larger.at(n)[1]);
    }
  },
  60_000,
);

it.each(["beginner", "intermediate", "expert"])(
  "decides every pair of the %s deck",
  async (name) => {
    const proofs = (await readDeck(level(name))).cards.map(({ proof }) => proof);
    const undecided = proofs.flatMap((a) =>
      proofs.filter(
        (b) => a.converges === b.converges && comparisonOf(a, b).status === "undecided",
      ),
    );
    expect(undecided).toEqual([]);
  },
  120_000,
);

it("recommends no value with which good players often lose", () => {
  const sweep = (changes) =>
    [6, 12, 16].map((value) => {
      const scenario = { ...USUAL_SCENARIO, ...changes, hand: value };
      return { value, study: studyBatches({ graph, scenario, games: 200, seed: "x" }, [0]) };
    });
  expect(recommend(SWEEPS.hand, sweep({ yetis: 40, mat: [4, 4, 0] }))).toBeUndefined();
  expect(recommend(SWEEPS.hand, sweep({})).value).toBeGreaterThan(6);
});

it("has Table 4 show the value of the chapter's formula", () => {
  expect(readFileSync("src/chapters/tuning-a-game.md", "utf8")).toContain("$$1 - \\frac{[x^{y-5}]");
  const [yetis, others] = [11, 80];
  const timesGap = (ways) => ways.map((_, k) => sum(ways.slice(Math.max(0, k - 3), k + 1)));
  const fair = range(others + 1).reduce(
    timesGap,
    range(yetis + 1).map((k) => Number(k === 0)),
  );
  const all = range(yetis).reduce((ways, k) => (ways * (others + k + 1)) / (k + 1), 1);
  expect(runChance(yetis, others, 4)).toBeCloseTo(1 - fair[yetis] / all, 10);
});

it("has a beginner deck that seldom stalls, as counted and as played, and is seldom lost", () => {
  const exact = stallChances(80, graph.easy, 12);
  expect(exact[12]).toBeLessThan(0.01);
  const { stalled } = simulate(graph, { player: "beginner", hand: 6 }, 20_000, "test");
  expect(Math.abs(stalled / 20_000 - exact[6])).toBeLessThan(0.012);
  expect(simulate(graph, {}, 10_000, "test").win).toBeGreaterThanOrEqual(8500);
});

it("counts runs of Yetis", () => {
  expect(runChance(2, 2, 2)).toBe(0.5);
  expect(100 * runChance(11, 80, 4)).toBeCloseTo(0.9995, 4);
});

it("gives the same figures however a run is shared out", () => {
  const run = { graph, scenario: USUAL_SCENARIO, games: 1100, seed: "x" };
  const pieces = range(batchCount(1100)).map((batch) => studyBatches(run, [batch]));
  expect(progressOf(pieces.reverse()).study.chosen).toEqual(simulate(graph, {}, 1100, "x"));
});

it.each(["csv", "yaml"])("opens the stored deck in %s", async (ending) => {
  const { easy, transitive, equal } = await graphOf(fixture(`formats/yeti-deck.${ending}`));
  expect(easy.join(" ")).toBe("0,1 2,0 2,1 0,3 1,3");
  expect([transitive.at(-1), equal]).toEqual([[2, 3], [[0, 1]]]);
});

it("opens the stored pairing graph", async () => {
  const { transitive } = await graphOf(fixture("formats/yeti-graph.json"));
  expect(transitive.join(" ")).toBe("0,1 1,2 0,2");
});

it("says by row what is wrong with a deck", async () => {
  await expect(readDeck("series;class\n1/n;convergent\n\n1/(n-1);")).rejects.toThrow(
    /^row 2: .* it diverges.\nrow 4: At n = 1/,
  );
  await expect(readDeck("series,cluster,role\n2^-n,a,simple\n1/n!,a,intricate")).rejects.toThrow(
    /^row 3: .* at n = 1 it is larger/,
  );
});

it("reads a damaged file, or refuses it in words", async () => {
  const files = ["deck.csv", "deck.yaml", "graph.json"].map((f) => fixture(`formats/yeti-${f}`));
  const damage = [fc.constantFrom(...files), fc.nat(200), fc.nat(9), fc.string({ maxLength: 3 })];
  const property = fc.asyncProperty(...damage, (text, at, lost, added) =>
    graphOf(text.slice(0, at) + added + text.slice(at + lost)).then(
      ({ convergent }) => convergent.length > 0,
      (error) => error instanceof InputError,
    ),
  );
  await fc.assert(property, { numRuns: 400 });
});
