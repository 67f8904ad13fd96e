/** Each method of proof is a tool: a way to dress the board and answer taps, and its own controls. */
import type { ComponentChildren } from "preact";
import type { Move, State } from "../../../activities/colouring/state.ts";
import { BLANK } from "../../../math/graphs/colouring/colouring.ts";
import type { BoardProps } from "../../kit/graph/board.tsx";
import type { VertexLook } from "../../kit/graph/picture.tsx";
import { fillColour, INK_ON_FILL } from "../../kit/palette.ts";
import type { ViewProps } from "../../widget.ts";

export type ToolProps = ViewProps<State, Move>;

export interface Tool {
  readonly board: Partial<BoardProps>;
  readonly controls?: ComponentChildren;
  /** Quiet buttons, which go with the board's own. */
  readonly actions?: ComponentChildren;
}

export const swatchStyle = (colour: number) => ({
  background: fillColour(colour),
  color: INK_ON_FILL,
});

/** A colour always comes with its number. */
export function colourLook(colour: number): VertexLook {
  if (colour === BLANK) return { says: "No colour" };
  return { fill: fillColour(colour), badge: String(colour + 1), says: `Colour ${colour + 1}` };
}
