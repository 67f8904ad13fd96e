/** The cards and the mat in ink, with no style sheet. */
import katex from "katex";
import type { ComponentChildren } from "preact";
import { cardNumber, type State } from "../../../activities/yeti/state.ts";
import { range } from "../../../math/lists.ts";
import { seriesTex, type WrittenSeries } from "../../../math/series/written.ts";
import { isSeries, type Setup } from "../../../math/yeti/rules.ts";
import { inCoreMathML } from "../../kit/mathml/core.ts";
import type { FigureProps } from "../../widget.ts";
import { STREETS } from "./mat.tsx";

/** The edge of a field or an avalanche, by its colour. */
export const EDGES = ["solid #1d4f86", "double #4f9fd4", "dashed #7d858d"];

const CARD =
  "display:flex;gap:0.9em;align-items:center;min-width:8.5em;padding:4px 8px 6px 5px;border:1px solid #888;border-radius:8px";

export function Formula({ series }: { series: WrittenSeries }) {
  const tex = `\\displaystyle ${seriesTex(series)}`;
  const mathml = inCoreMathML(katex.renderToString(tex, { output: "mathml" }));
  return <span dangerouslySetInnerHTML={{ __html: mathml }} />;
}

function Row({ children }: { children: ComponentChildren }) {
  return (
    <div style="display:flex;flex-wrap:wrap;gap:6px;margin:6px 0;align-items:center">
      {children}
    </div>
  );
}

function SmallMat({ setup }: { setup: Setup }) {
  return (
    <>
      {STREETS.map(({ colour, sign }) => (
        <Row key={sign}>
          <span style="width:8em">{sign}</span>
          {range(setup.mat[colour]).map((field) => (
            <span
              key={field}
              style={`padding:4px 8px;border:3px ${EDGES[colour]};border-radius:8px`}
            >
              __ ≤ __
              <br />
              __ ≤ __
            </span>
          ))}
        </Row>
      ))}
    </>
  );
}

/** The first hand, or every card that has been drawn if that is more. A game has its mat too. */
export function Figure({ state }: FigureProps<unknown, unknown, State>) {
  const { mode, setup, written, pile, hidden } = state.puzzle;
  const isGame = mode === "game";
  const firstHand = isGame ? pile.filter(isSeries).slice(0, setup.hand) : pile;
  const isShown = (card: number) => firstHand.includes(card) || !state.pile.includes(card);
  const secrets = state.moves > 0 ? hidden.flat() : [];
  return (
    <div>
      {isGame && <SmallMat setup={setup} />}
      <Row>
        {[...pile.filter(isSeries).filter(isShown), ...secrets].map((card) => (
          <span key={card} style={CARD}>
            <small style="align-self:start;color:#666">{cardNumber(state, card)}</small>
            <Formula series={written[card]} />
          </span>
        ))}
      </Row>
    </div>
  );
}
