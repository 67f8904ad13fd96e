import type { State } from "../../../activities/kit/matcher/state.ts";
import { range } from "../../../math/lists.ts";
import { seededRandom } from "../../../math/random.ts";

/** The order in which a board's second family is shown, since the order of listing is a clue. */
export function laidOut({ puzzle, boards }: State, board: number): number[] {
  return seededRandom(`${puzzle.shuffle} ${board}`).shuffled(range(boards[board].to.length));
}
