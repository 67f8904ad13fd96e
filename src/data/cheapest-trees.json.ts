// The average weight of a lightest spanning tree, when every pair has a random weight between 0 and 1.
import { combinations, seededRandom } from "playproof/math";
import { type Edge, lightestForest } from "playproof/math/graphs";

const ORDERS = [2, 4, 8, 16, 32, 64];
const TRIALS = 500;
const UNIT = 1_000_000;

const means = ORDERS.map((order) => {
  const random = seededRandom(`cheapest trees ${order}`);
  const edges = [...combinations([...Array(order).keys()], 2)].map(([u, v]): Edge => [u, v]);
  let total = 0;
  for (let trial = 0; trial < TRIALS; trial++) {
    const weights = edges.map(() => BigInt(random.below(UNIT)));
    for (const edge of lightestForest({ order, edges }, weights)) total += Number(weights[edge]);
  }
  return { order, mean: total / UNIT / TRIALS };
});

process.stdout.write(JSON.stringify({ trials: TRIALS, means }));
