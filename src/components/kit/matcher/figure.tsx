import type { ComponentChildren } from "preact";
import type { State } from "../../../activities/kit/matcher/state.ts";
import { sizeText } from "../../../math/bijections/family.ts";
import { show } from "../../../math/language/values.ts";
import type { FigureProps } from "../../widget.ts";
import { PrintedProse } from "../printed-prose.tsx";
import { laidOut } from "./order.ts";
import { Picture } from "./pictures/picture.tsx";

const ROW = "display:flex;flex-wrap:wrap;justify-content:center;gap:0.4em";
const RULED = "border:1px solid #999;border-radius:6px";
const BOARD = `${RULED};flex:1 1 auto;display:grid;align-content:start;gap:0.6em;padding:0.3em 0.5em 0.5em;break-inside:avoid`;
const CARD = `${RULED};display:grid;grid-template-rows:1fr auto;place-items:center;min-width:2.2em;padding:0.15em`;

function Card({ foot, children }: { foot: ComponentChildren; children: ComponentChildren }) {
  return (
    <div style={CARD}>
      {children}
      <small style="justify-self:stretch;min-height:1.5em;border-top:1px dotted #999;text-align:center">
        {foot}
      </small>
    </div>
  );
}

/** The second family is numbered, and the first has room for a pencil. An answer key fills it in. */
function Board({ state, index }: { state: State; index: number }) {
  const { size, from, to } = state.boards[index];
  const order = laidOut(state, index);
  const numberOf = (partner?: number) => (partner === undefined ? "" : order.indexOf(partner) + 1);
  return (
    <div style={BOARD}>
      <b>{sizeText(size)}</b>
      {from.length === 0 && <small>Both are empty.</small>}
      <div style={ROW}>
        {from.map((element, i) => (
          <Card key={show(element)} foot={numberOf(state.matches[index][i])}>
            <Picture drawing={state.from.drawing} element={element} n={size.n} />
          </Card>
        ))}
      </div>
      <div style={ROW}>
        {order.map((place, i) => (
          <Card key={place} foot={<b>{i + 1}</b>}>
            <Picture drawing={state.to.drawing} element={to[place]} n={size.n} />
          </Card>
        ))}
      </div>
    </div>
  );
}

export function Figure({ state }: FigureProps<unknown, unknown, State>) {
  return (
    <div style="display:grid;gap:0.4em;font-size:0.85em;text-align:start">
      {[state.from, state.to].map(({ title, definition }) => (
        <div key={title}>
          <b>
            <PrintedProse text={title} />.
          </b>{" "}
          <PrintedProse text={definition} />
        </div>
      ))}
      <div>Under each card of the first family, write the number of its partner.</div>
      <div style={ROW}>
        {state.boards.map(({ size }, index) => (
          <Board key={size.n} state={state} index={index} />
        ))}
      </div>
    </div>
  );
}
