import type { Move, State } from "../../../../activities/flood/state.ts";
import type { Point } from "../../../../math/geometry.ts";
import type { Par } from "../par.ts";
import type { Hand } from "../surface.tsx";

export interface LessonProps {
  readonly state: State;
  /** Where each region's vertex was at the start. */
  readonly start: readonly Point[];
  readonly hand: Hand;
  /** The colour that is chosen. */
  readonly colour: number;
  readonly par?: Par;
  readonly locked: boolean;
  play(move: Move): boolean;
}
