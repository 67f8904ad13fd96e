import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { colourName, type Move, type Panel, type State } from "../../../activities/flood/state.ts";
import { coloursOf, isFlooded } from "../../../math/flood/regions.ts";
import { count } from "../../../text/words.ts";
import { Lazy } from "../../kit/lazy.tsx";
import { Tabs } from "../../kit/tabs.tsx";
import { useServices } from "../../shell/services.ts";
import type { ViewProps } from "../../widget.ts";
import { Board } from "./board.tsx";
import { Graph } from "./graph.tsx";
import { describePar, type Par, usePar } from "./par.ts";
import { Pots, potForKey } from "./pots.tsx";
import { firstPoints } from "./scene.ts";
import type { Hand } from "./surface.tsx";

const TABS = [
  ["graph", "Graph"],
  ["tables", "Tables"],
  ["search", "Search"],
  ["bounds", "Bounds"],
] as const;

/** A narrow widget has room for one picture at a time, so there the board has a tab of its own. */
const NARROW_TABS = [["board", "Board"], ...TABS] as const;

type Tab = Panel | "board";

const loadLessons = () => import("./panels/lessons.tsx");

function Tally({ state: { moves, limit, regions }, par }: { state: State; par?: Par }) {
  return (
    <p class="tally">
      <strong>
        {limit === undefined || isFlooded(regions)
          ? `${count(moves.length, "move")} made`
          : `${count(limit - moves.length, "move")} left`}
      </strong>{" "}
      <small>{par ? describePar(par) : "Par unknown"}</small>
    </p>
  );
}

export function View({ state, locked, hint, upcoming, play }: ViewProps<State, Move>) {
  const { level, first } = state;
  const { grid } = level;
  const { announce } = useServices();
  const palette = useMemo(() => coloursOf(level), [level]);
  const start = useMemo(() => firstPoints(level, first), [level]);
  const par = usePar(level);
  const [tab, setTab] = useState<Tab>(grid && state.panel === "graph" ? "board" : state.panel);
  const panel = tab === "board" ? "graph" : tab;
  const [colour, setColour] = useState(palette[0]);
  const [pointed, point] = useState<number>();

  const advised = upcoming ?? hint?.move;
  useLayoutEffect(() => {
    if (advised) setColour(advised[1]);
  }, [advised]);

  const hand: Hand = {
    pointed,
    point,
    marked: upcoming ? [upcoming[0]] : (hint?.focus ?? []),
    press: (cell) => locked || play([cell, colour]),
    onKey(event) {
      const chosen = potForKey(palette, event);
      if (chosen === undefined) return;
      setColour(chosen);
      announce(`Painting with ${colourName(chosen)}.`);
    },
  };

  const lesson = { state, start, hand, colour, par, locked, play };
  return (
    <div class="stack flood">
      <div class="row">
        <Pots palette={palette} current={colour} choose={setColour} />
        <Tally state={state} par={par} />
        <div class="when-wide">
          <Tabs<Tab> label="What to show" tabs={TABS} current={panel} choose={setTab} />
        </div>
        <div class="when-narrow">
          <Tabs<Tab>
            label="What to show"
            tabs={grid ? NARROW_TABS : TABS}
            current={tab}
            choose={setTab}
          />
        </div>
      </div>
      {panel === "graph" ? (
        <div class="pair" data-side={grid && tab}>
          {grid && <Board grid={grid} state={state} hand={hand} />}
          <Graph state={state} start={start} hand={hand} />
        </div>
      ) : (
        <Lazy load={loadLessons}>{({ Lesson }) => <Lesson panel={panel} {...lesson} />}</Lazy>
      )}
      {state.moves.length === 0 && panel === "graph" && (
        <small class="cue">
          Choose a colour, then tap {grid ? "a region" : "a vertex"} to paint it.
        </small>
      )}
    </div>
  );
}
