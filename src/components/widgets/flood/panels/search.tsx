/** One move, slowed down to the search that spreads it. It is not played until the reader says. */
import { useMemo, useState } from "preact/hooks";
import { colourName, type State } from "../../../../activities/flood/state.ts";
import { alikeNeighbours, coloursOf } from "../../../../math/flood/regions.ts";
import {
  foundIn,
  type Order,
  type TraversalStep,
  traverse,
  waitingAfter,
} from "../../../../math/flood/traversal.ts";
import { leastBy, range } from "../../../../math/lists.ts";
import { Button } from "../../../kit/button.tsx";
import { StepSlider } from "../../../kit/step-slider.tsx";
import { Tabs } from "../../../kit/tabs.tsx";
import { uncontracted } from "../scene.ts";
import { anchorsOf } from "../tiles.ts";
import { Beside } from "./beside.tsx";
import type { LessonProps } from "./lesson-props.ts";
import { Trail } from "./trail.tsx";

const ORDERS = [
  ["breadth", "Breadth first"],
  ["depth", "Depth first"],
] as const;

const WORDS = {
  breadth: { store: "queue", heading: "Queue, from its front", joins: "joined the back of" },
  depth: { store: "stack", heading: "Stack, from its top", joins: "went on top of" },
};

function narrate({ at, found }: TraversalStep, order: Order, name: (v: number) => number): string {
  const { store, joins } = WORDS[order];
  if (found === undefined) {
    return `${name(at ?? 0)} had no neighbour left in the old colour, so it left the ${store}.`;
  }
  const finding =
    at === undefined ? `The search began at ${name(found)}` : `${name(at)} found ${name(found)}`;
  return `${finding}, which was painted and ${joins} the ${store}.`;
}

/** What is searched: the cells of a board, or the vertices that a bare graph began with. */
function ground(state: State) {
  if (state.level.grid) return { graph: state.cells, vertexOf: (cell: number) => cell };
  return { graph: uncontracted(state), vertexOf: (cell: number) => state.first.regionOf[cell] };
}

/** Deep inside the largest region, where a search has room to show its shape. */
function usualStart({ level: { grid }, cells, regions }: State): number {
  const largest = leastBy(range(regions.order), (region) => -regions.members[region].length) ?? 0;
  return grid ? anchorsOf(grid, cells, regions)[largest] : regions.members[largest][0];
}

export function Search(props: LessonProps) {
  const { state, start, hand, locked, play } = props;
  const { level, cells } = state;
  const [order, setOrder] = useState<Order>("breadth");
  const [chosen, setChosen] = useState<{ on: State; cell: number; taken: number }>();
  const usual = useMemo(() => usualStart(state), [state]);
  const { cell, taken } = chosen?.on === state ? chosen : { cell: usual, taken: 1 };
  const goTo = (step: number) => setChosen({ on: state, cell, taken: step });

  const all = useMemo(() => {
    const { graph, vertexOf } = ground(state);
    return traverse(alikeNeighbours(graph), vertexOf(cell), order);
  }, [state, cell, order]);
  const steps = all.slice(0, taken);
  const found = foundIn(steps);
  const numberOf = (v: number) => (level.grid ? found.indexOf(v) : v) + 1;
  const waiting = order === "breadth" ? waitingAfter(steps) : waitingAfter(steps).reverse();
  const colour = [props.colour, ...coloursOf(level)].find((c) => c !== cells.colours[cell]) ?? 0;

  return (
    <Beside
      {...props}
      hand={{ ...hand, press: (tapped) => setChosen({ on: state, cell: tapped, taken: 1 }) }}
      overlay={
        <Trail steps={steps} colour={colour} grid={level.grid} points={start} numberOf={numberOf} />
      }
    >
      <Tabs<Order> label="Kind of search" tabs={ORDERS} current={order} choose={setOrder} />
      <small class="aside">Tap a starting place, then take steps.</small>
      <StepSlider label="Step of the search" step={taken} steps={all.length} goTo={goTo} />
      <p class="narration" role="status">
        {narrate(steps[taken - 1], order, numberOf)}
        {waiting.length === 0 && " The whole region is painted."}
      </p>
      <strong class="store">{WORDS[order].heading}</strong>
      <div class="outcome">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
        <ol class="scroller waiting" tabIndex={0} aria-label={WORDS[order].heading}>
          {waiting.map((v) => (
            <li key={v}>{numberOf(v)}</li>
          ))}
        </ol>
        <Button
          label={`Play this move in ${colourName(colour)}`}
          disabled={locked}
          onClick={() => play([cell, colour])}
        />
      </div>
    </Beside>
  );
}
