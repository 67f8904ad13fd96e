// How many students get a project from their own random list: at best, and if each takes the first that is free.
import { seededRandom } from "playproof/math";

const SIZE = 100;
const TRIALS = 200;
const PROJECTS = [...Array(SIZE).keys()];

/** If `mayMove`, a student may move others along an augmenting path. */
function placed(lists: readonly number[][], mayMove: boolean): number {
  const holders = new Map<number, number>();
  function place(student: number, seen: Set<number>): boolean {
    for (const project of lists[student]) {
      if (seen.has(project)) continue;
      seen.add(project);
      const holder = holders.get(project);
      if (holder !== undefined && !(mayMove && place(holder, seen))) continue;
      holders.set(project, student);
      return true;
    }
    return false;
  }
  for (const student of lists.keys()) place(student, new Set());
  return holders.size;
}

const rows = [1, 2, 3, 4, 5, 6].map((choices) => {
  const random = seededRandom(`project lists ${choices}`);
  let [best, greedy] = [0, 0];
  for (let trial = 0; trial < TRIALS; trial++) {
    const lists = PROJECTS.map(() => {
      const list = new Set<number>();
      while (list.size < choices) list.add(random.pick(PROJECTS));
      return [...list];
    });
    best += placed(lists, true);
    greedy += placed(lists, false);
  }
  return { choices, best: best / TRIALS, greedy: greedy / TRIALS };
});

process.stdout.write(JSON.stringify({ size: SIZE, trials: TRIALS, rows }));
