// The chance of a shared birthday in a room of n people: exactly, and by filling rooms at random.
import { seededRandom } from "playproof/math";

const [DAYS, ROOMS, LARGEST] = [365, 200, 60];
const random = seededRandom("birthdays");

function hasMatch(people: number): boolean {
  return new Set(Array.from({ length: people }, () => random.below(DAYS))).size < people;
}

let allDifferent = 1;
const sizes = Array.from({ length: LARGEST }, (_, earlier) => {
  allDifferent *= (DAYS - earlier) / DAYS;
  const n = earlier + 1;
  const matches = Array.from({ length: ROOMS }, () => hasMatch(n)).filter(Boolean).length;
  return { n, exact: 1 - allDifferent, simulated: matches / ROOMS };
});

process.stdout.write(JSON.stringify({ rooms: ROOMS, sizes }));
