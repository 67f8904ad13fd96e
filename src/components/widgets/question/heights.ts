/** An estimate of a question's height, so that a chapter hardly moves when the widget starts. */
import type { Board } from "../../../activities/question/kinds/board.ts";
import type { PosedPart } from "../../../activities/question/pose.ts";
import type { State } from "../../../activities/question/state.ts";
import { sum } from "../../../math/lists.ts";
import { withoutDelimiters } from "../../../text/tex-spans.ts";
import type { FigureProps, Heights } from "../../widget.ts";

/** In pixels. */
const ROOM = { shell: 80, line: 24, row: 42, note: 24, picture: 260, board: 350, prose: 160 };

function fieldHeight({ kind, task }: PosedPart): number {
  const { board, options = [], partners = [], none } = Object(task);
  const drawn: Partial<Record<Board["as"], number>> = {
    venn: ROOM.picture,
    relation: ROOM.board,
    function: ROOM.board,
    graph: ROOM.board - ROOM.row,
  };
  const rows =
    options.length + partners.length + Number(Boolean(none)) + (kind === "pairs" ? 2 : 1);
  const note = kind === "formula" || kind === "recurrence" ? ROOM.note : 0;
  return (
    rows * ROOM.row +
    note +
    (drawn[board?.as as Board["as"]] ?? 0) +
    (kind === "written" ? ROOM.prose : 0)
  );
}

export function heights({ state }: FigureProps<unknown, unknown, State>): Heights {
  const { question, parts, network, picture } = state;
  const words = [question, ...parts.map(({ ask }) => ask || " ")].map(withoutDelimiters);
  const lines = (width: number) => sum(words.map(({ length }) => Math.ceil(length / width)));
  const fixed =
    ROOM.shell +
    (network || picture ? ROOM.picture : 0) +
    sum(parts.map((part) => fieldHeight(part) + 20));
  return [fixed + ROOM.line * lines(85), fixed + ROOM.line * lines(40)];
}
