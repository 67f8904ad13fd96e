import { colourName, type State } from "../../../activities/flood/state.ts";
import { coloursOf } from "../../../math/flood/regions.ts";
import { count } from "../../../text/words.ts";
import type { FigureProps } from "../../widget.ts";
import { BoardPicture, boardViewBox } from "./board-picture.tsx";
import { GRAPH_VIEW_BOX, GraphPicture } from "./graph-picture.tsx";
import { Mark } from "./marks.tsx";
import { boardNumbers, firstPoints, regionScene } from "./scene.ts";

const SIZE = { width: "20em", maxWidth: "48%", maxHeight: "22em", verticalAlign: "middle" };

const KEY_ENTRY = {
  display: "inline-grid",
  gridTemplateColumns: "1.5em auto",
  alignItems: "center",
  gap: "0.15em",
  margin: "0 0.5em",
};

/** Gives the colours their names, so that moves can be written down, even from a grey print. */
function Key({ palette }: { palette: readonly number[] }) {
  return (
    <div>
      {palette.map((colour) => (
        <span key={colour} style={KEY_ENTRY}>
          <Mark colour={colour} /> {colourName(colour)}
        </span>
      ))}
    </div>
  );
}

/** Always the start: a finished board shows nothing, and an answer key names these regions. */
export function Figure({ state: latest }: FigureProps<unknown, unknown, State>) {
  const state = { ...latest, cells: latest.level, regions: latest.first };
  const { level, regions, first, limit } = state;
  const size = count(regions.order, "region");
  return (
    <div style={{ textAlign: "center" }}>
      {level.grid && (
        <svg viewBox={boardViewBox(level.grid)} style={SIZE} role="img">
          <title>{`A board of ${size}`}</title>
          <BoardPicture grid={level.grid} regions={regions} numbers={boardNumbers(state)} />
        </svg>
      )}
      <svg viewBox={GRAPH_VIEW_BOX} style={SIZE} role="img">
        <title>{`The graph of ${size}`}</title>
        <GraphPicture {...regionScene(state, firstPoints(level, first))} />
      </svg>
      <Key palette={coloursOf(level)} />
      {limit !== undefined && <p>{`At most ${count(limit, "move")}.`}</p>}
    </div>
  );
}
