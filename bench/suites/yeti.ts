import { readFileSync } from "node:fs";
import { stepBudget } from "../../src/math/budget.ts";
import { range } from "../../src/math/lists.ts";
import { readDeck } from "../../src/math/yeti/deck/deck.ts";
import { pairingGraph } from "../../src/math/yeti/deck/pairing.ts";
import { simulate } from "../../src/math/yeti/simulator/simulate.ts";
import { numeral } from "../../src/text/words.ts";
import { duration, median, outputOf, print, timed } from "../measure.ts";

const GAMES = 50_000;
const BASELINE_GAMES = 1000;

const began = performance.now();
const deck = await readDeck(readFileSync("data/yeti/beginner.csv", "utf8"));
print(
  `Reading the beginner deck, as a page does (${deck.declared.length} pairs)`,
  duration(performance.now() - began),
);
const { result: graph, milliseconds } = timed(() => pairingGraph(deck, stepBudget(Infinity)));
print(`  then proving all ${graph.all?.length}, as a worker does`, duration(milliseconds));

const runs = range(5).map(() => timed(() => simulate(graph, {}, GAMES, "bench")));
const rate = (1000 * GAMES) / median(runs.map((run) => run.milliseconds));
const won = ((100 * runs[0].result.win) / GAMES).toFixed(1);
print(`Experienced optimal play (${won}% won)`, `${numeral(Math.round(rate))} games a second`);

const flags = ["--experienced", "--optimal", "--reinforcement"];
const baseline = outputOf(
  "/usr/bin/python3",
  ["bench/baselines/yeti.py", "-", String(BASELINE_GAMES), ...flags],
  JSON.stringify(graph),
);
if (baseline) {
  const { win, games_per_second: theirs } = JSON.parse(baseline);
  print(
    `  The paper's method in Python (${win}% won)`,
    `${Math.round(theirs)} a second, ${(rate / theirs).toFixed(0)} times as slow`,
  );
}
