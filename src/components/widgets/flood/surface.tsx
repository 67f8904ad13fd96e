/** What the board and the graph share: a picture whose regions can be pointed at, heard and played. */
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { colourName } from "../../../activities/flood/state.ts";
import type { ColouredGraph } from "../../../math/flood/regions.ts";
import { distance, type Point } from "../../../math/geometry.ts";
import { adjacency } from "../../../math/graphs/graph.ts";
import { leastBy, range } from "../../../math/lists.ts";
import { list } from "../../../text/words.ts";

/** Both pictures name a region by one of its cells, which stays meaningful when regions merge. */
export interface Hand {
  /** The cell under the pointer or the keyboard's cursor. */
  readonly pointed?: number;
  /** The cells whose regions a hint or a panel picks out. */
  readonly marked: readonly number[];
  point(cell: number | undefined): void;
  press(cell: number): void;
  /** Handles the keys that choose a colour. */
  onKey(event: KeyboardEvent): void;
}

export interface Target {
  readonly cell: number;
  readonly number: number;
  readonly centre: Point;
  /** SVG paths of what can be tapped, and of the line round it. */
  readonly area: string;
  readonly border: string;
}

interface Props {
  readonly label: string;
  readonly viewBox: string;
  readonly graph: ColouredGraph;
  readonly targets: readonly Target[];
  readonly targetOf: readonly number[];
  readonly hand: Hand;
  readonly children: ComponentChildren;
  /** The very cell that was tapped, where that can be told. */
  cellAt?(event: MouseEvent, svg: SVGSVGElement): number | undefined;
}

function afterKey(key: string, from: number, targets: readonly Target[]): number | undefined {
  const nearest = (direction: number) => {
    const here = targets[from].centre;
    const ahead = range(targets.length).filter(
      (i) => direction * (targets[i].centre[1] - here[1]) > 0,
    );
    return leastBy(ahead, (i) => distance(here, targets[i].centre)) ?? from;
  };
  if (key === "ArrowRight") return (from + 1) % targets.length;
  if (key === "ArrowLeft") return (from + targets.length - 1) % targets.length;
  if (key === "ArrowDown") return nearest(1);
  if (key === "ArrowUp") return nearest(-1);
  if (key === "Home") return 0;
  return key === "End" ? targets.length - 1 : undefined;
}

export function Surface(props: Props) {
  const { label, viewBox, graph, targets, targetOf, hand, cellAt, children } = props;
  const id = useId();
  const neighbours = adjacency(graph);
  const current = hand.pointed === undefined ? undefined : targetOf[hand.pointed];
  const name = (i: number) => `${targets[i].number} ${colourName(graph.colours[i])}`;
  const borders = (cells: readonly number[]) =>
    cells.map((cell) => targets[targetOf[cell]].border).join("");

  function onKeyDown(event: KeyboardEvent): void {
    const next = afterKey(event.key, current ?? 0, targets);
    const presses = event.key === "Enter" || event.key === " ";
    if (next !== undefined) hand.point(targets[next].cell);
    else if (presses) hand.press(targets[current ?? 0].cell);
    else hand.onKey(event);
    if (next !== undefined || presses) event.preventDefault();
  }

  function onClick(event: MouseEvent): void {
    const option = event.target as SVGElement;
    const target = targets[Number(option.dataset.target)];
    const svg = option.ownerSVGElement;
    if (!target || !svg) return;
    // A finger has left by now, and taking the focus has pointed at the first region.
    hand.point(target.cell);
    hand.press(cellAt?.(event, svg) ?? target.cell);
  }

  return (
    <div
      class="surface"
      role="listbox"
      tabIndex={0}
      aria-label={label}
      aria-activedescendant={current === undefined ? undefined : `${id}-${current}`}
      onKeyDown={onKeyDown}
      onClick={onClick}
      onFocus={() => hand.point(hand.pointed ?? targets[0].cell)}
      onBlur={() => hand.point(undefined)}
    >
      <svg viewBox={viewBox} aria-hidden="true">
        {children}
        <path class="outline casing" d={borders(hand.marked)} />
        <path class="outline marked" d={borders(hand.marked)} />
        {current !== undefined && <path class="glow" d={targets[current].area} />}
        {current !== undefined && <path class="outline pointed" d={targets[current].border} />}
      </svg>
      <svg viewBox={viewBox} role="none">
        {targets.map(({ cell, number, area }, i) => (
          <path
            key={number}
            id={`${id}-${i}`}
            class="target"
            role="option"
            d={area}
            data-target={i}
            aria-selected={i === current}
            aria-label={`Region ${name(i)}, touching ${list(neighbours[i].map(name)) || "nothing"}`}
            onPointerEnter={() => hand.point(cell)}
            onPointerLeave={() => hand.point(undefined)}
          />
        ))}
      </svg>
    </div>
  );
}
