// The ways to climb n stairs, one or two at a time, found by listing them.
import { compositions } from "playproof/math";

const ways = (n: number) =>
  [...compositions(n)].filter((steps) => steps.every((step) => step <= 2)).length;

const staircases = Array.from({ length: 13 }, (_, i) => i + 2).map((n) => ({
  n,
  ways: ways(n),
  ratio: ways(n) / ways(n - 1),
}));

process.stdout.write(JSON.stringify(staircases));
