import type { State } from "../../../activities/kit/matcher/state.ts";
import type { Size } from "../../../math/bijections/family.ts";
import type { Element } from "../../../math/language/values.ts";

export interface Example {
  readonly size: Size;
  readonly element: Element;
}

/** An element of the largest size on show, from the middle of the list, where they are least special. */
export function typical({ boards }: State, side: "from" | "to"): Example {
  const board = boards.findLast(({ from }) => from.length > 0) ?? boards[0];
  return { size: board.size, element: board[side][Math.floor(board[side].length * 0.4)] };
}

/** Every element of the first family that is on show or in the quiz. */
export function examplesOf({ boards, quiz }: State): Example[] {
  return [...boards, { size: quiz.size, from: quiz.elements }].flatMap(({ size, from }) =>
    from.map((element) => ({ size, element })),
  );
}
