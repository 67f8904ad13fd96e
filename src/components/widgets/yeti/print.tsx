/** A page of its own with all that a classroom needs: cards to cut out, and fields that fit them. */
import type { ComponentChildren } from "preact";
import { renderToString } from "preact-render-to-string";
import type { Puzzle } from "../../../activities/yeti/state.ts";
import { range } from "../../../math/lists.ts";
import { COLOUR_NAMES, COLOURS, PAIRS_PER_FIELD } from "../../../math/yeti/rules.ts";
import { download } from "../../kit/download.ts";
import { Avalanche, Houses, Yeti } from "./art.tsx";
import { STREETS } from "./mat.tsx";
import { EDGES, Formula } from "./paper.tsx";
import styles from "./print.css";

function Piece({ edge, children }: { edge?: string; children: ComponentChildren }) {
  return (
    <div class="piece" style={edge && `border:2mm ${edge}`}>
      {children}
    </div>
  );
}

function Cards({ puzzle: { written, setup } }: { puzzle: Puzzle }) {
  return (
    <section class="cards">
      {written.map((series, card) => (
        <Piece key={card}>
          <Formula series={series} />
        </Piece>
      ))}
      {range(setup.yetis).map((yeti) => (
        <Piece key={`yeti ${yeti}`}>
          <Yeti /> Yeti
        </Piece>
      ))}
      {COLOURS.flatMap((colour) =>
        range(setup.avalanches[colour]).map((i) => (
          <Piece key={`avalanche ${colour} ${i}`} edge={EDGES[colour]}>
            <Avalanche /> {COLOUR_NAMES[colour]} avalanche
          </Piece>
        )),
      )}
    </section>
  );
}

function Fields({ puzzle: { setup } }: { puzzle: Puzzle }) {
  return (
    <section class="fields">
      {STREETS.flatMap(({ colour, sign }) =>
        range(setup.mat[colour]).map((i) => (
          <div key={`${colour} ${i}`} class="field" style={`border:1.5mm ${EDGES[colour]}`}>
            <h2>
              {sign} <Houses />
            </h2>
            {range(PAIRS_PER_FIELD).flatMap((slot) => [
              <div key={`a${slot}`} class="piece" />,
              "≤",
              <div key={`b${slot}`} class="piece" />,
            ])}
          </div>
        )),
      )}
    </section>
  );
}

export function savePrintable(puzzle: Puzzle): void {
  const body = renderToString(
    <main>
      <h1>YETI</h1>
      <p>
        Cut out the cards, and lay the fields side by side. Put five Yetis on different fields, and
        shuffle the other cards. Each round, draw up to {puzzle.setup.hand} series and lay pairs. A
        drawn Yeti goes to a field that has none and is not full; an avalanche empties a field of
        its colour. Filling a field expels its Yeti. Win with eight full fields, or five and no
        Yeti. Lose if no pair can be laid, or a Yeti has no field.
        {puzzle.setup.reinforcement && " Once a game, swap three series for new ones."}
      </p>
      <Cards puzzle={puzzle} />
      <Fields puzzle={puzzle} />
    </main>,
  );
  const head = `<meta charset="utf-8"><title>YETI: deck and mat</title><style>${styles}</style>`;
  download("yeti.html", `<!doctype html><html lang="en">${head}${body}</html>`, "text/html");
}
