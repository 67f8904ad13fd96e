/** One size. Each element of the first family has a place beneath it, for its partner. */
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Move, markOn, type State } from "../../../../activities/kit/matcher/state.ts";
import {
  type Drawing,
  type Board as Listed,
  MOST_SHOWN,
  sizeText,
} from "../../../../math/bijections/family.ts";
import { show } from "../../../../math/language/values.ts";
import type { ViewProps } from "../../../widget.ts";
import { Button } from "../../button.tsx";
import { useCardDrag } from "../../card-drag.ts";
import { Icon } from "../../icons.tsx";
import { laidOut } from "../order.ts";
import { Picture, sizeOf } from "../pictures/picture.tsx";
import type { Footprint } from "./pages.ts";
import { useRow } from "./row.ts";

type Side = "from" | "to";

export type Drawings = Readonly<Record<Side, Drawing>>;

interface Props extends ViewProps<State, Move> {
  readonly index: number;
  readonly drawings: Drawings;
  readonly footprint: Footprint;
  readonly atOnce?: number;
}

const STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};

export function footprintOf(board: Listed, drawings: Drawings): Footprint {
  const [above, below] = (["from", "to"] as const).map((side) =>
    board[side].map((element) => sizeOf({ drawing: drawings[side], element, n: board.size.n })),
  );
  return {
    pairs: board.from.length,
    across: Math.max(0, ...[...above, ...below].map(([width]) => width)),
    from: Math.max(0, ...above.map(([, height]) => height)),
    to: Math.max(0, ...below.map(([, height]) => height)),
  };
}

export function Board({ index, drawings, footprint, atOnce = MOST_SHOWN, ...props }: Props) {
  const { state, locked, hint, upcoming, play } = props;
  const board = state.boards[index];
  const { n } = board.size;
  const partners = state.matches[index];
  const fixed = locked || partners.length < 2;
  const root = useRef<HTMLFieldSetElement>(null);
  const [held, hold] = useState<{ side: Side; place: number }>();
  const order = useMemo(() => laidOut(state, index), [state.puzzle, index]);
  const spare = order.filter((to) => !partners.includes(to));
  const next = upcoming?.type === "match" && upcoming.size === n ? upcoming : undefined;
  const { start, end, turnTo } = useRow(partners, atOnce, next?.from);

  /** After a key, the focus goes on to where the next key will be wanted. */
  const wantsFocus = useRef<string | undefined>(undefined);
  useLayoutEffect(() => {
    const wanted = wantsFocus.current && root.current;
    if (wanted) {
      const find = (selector: string) => wanted.querySelector<HTMLElement>(selector);
      (find(wantsFocus.current ?? "") ?? find(".pair:last-child .card.to"))?.focus();
    }
    wantsFocus.current = undefined;
  });

  function match(from: number, to: number): void {
    hold(undefined);
    if (partners[from] !== to) play({ type: "match", size: n, from, to });
  }

  function unmatch(side: Side, place: number): void {
    const from = side === "from" ? place : partners.indexOf(place);
    hold(undefined);
    if (partners[from] !== undefined) play({ type: "unmatch", size: n, from });
  }

  function tap(side: Side, place: number, byKey: boolean): void {
    const completes = held !== undefined && held.side !== side;
    if (byKey) {
      wantsFocus.current = !completes && side === "from" ? ".spare .card" : ".pair.lone .card";
    }
    if (completes) match(side === "from" ? place : held.place, side === "to" ? place : held.place);
    else if (held?.place !== place) hold({ side, place });
    else if (side === "to") unmatch(side, place);
    else hold(undefined);
  }

  const drag = useCardDrag((card, under) => {
    const place = Number(card.dataset.place);
    const isFirst = card.matches(".from");
    const target = under.find(
      (other) => root.current?.contains(other) && other.matches(isFirst ? ".card.to" : ".pair"),
    );
    if (target instanceof HTMLElement) {
      const other = Number(target.dataset.place);
      match(isFirst ? place : other, isFirst ? other : place);
    } else if (!isFirst) unmatch("to", place);
  });

  function onKeyDown(event: KeyboardEvent, side: Side, place: number): void {
    const card = event.currentTarget as HTMLElement;
    const row = [
      ...(card.closest(".pairs, .spare")?.querySelectorAll<HTMLElement>(`.card.${side}`) ?? []),
    ];
    if (event.key in STEPS) row.at((row.indexOf(card) + STEPS[event.key]) % row.length)?.focus();
    else if (event.key === "Escape" && held) hold(undefined);
    else if (!fixed && (event.key === "Delete" || event.key === "Backspace")) {
      wantsFocus.current = ".pair.lone .card";
      unmatch(side, place);
    } else return;
    event.preventDefault();
  }

  function card(side: Side, place: number, status: string) {
    const element = board[side][place];
    return (
      <button
        key={place}
        type="button"
        class={`card ${side}${next?.[side] === place ? " next" : ""}`}
        data-place={place}
        title={show(element)}
        aria-label={`${show(element)}, ${status}`}
        aria-pressed={!fixed && held?.side === side && held.place === place}
        aria-disabled={fixed || undefined}
        onPointerDown={fixed ? undefined : drag.onPointerDown}
        onClick={(click) => !fixed && drag.isTap(click) && tap(side, place, click.detail === 0)}
        onKeyDown={(event) => onKeyDown(event, side, place)}
      >
        <Picture drawing={drawings[side]} element={element} n={n} />
      </button>
    );
  }

  function pair(to: number | undefined, from: number) {
    const right = markOn(hint?.focus ?? [], index, from, to);
    const judged = right !== undefined;
    const mark = judged ? `, ${right ? "right" : "wrong"}` : "";
    return (
      <div key={from} class={to === undefined ? "pair lone" : "pair"} data-place={from}>
        {card(
          "from",
          from,
          to === undefined ? "unmatched" : `matched with ${show(board.to[to])}${mark}`,
        )}
        {to === undefined ? (
          <span class="slot" aria-hidden="true" onClick={() => fixed || tap("from", from, false)} />
        ) : (
          card("to", to, `the partner of ${show(board.from[from])}`)
        )}
        {judged && (
          <span class={right ? "mark right" : "mark wrong"}>
            <Icon name={right ? "tick" : "close"} />
          </span>
        )}
      </div>
    );
  }

  return (
    <fieldset
      ref={root}
      class="board"
      style={{ "--across": footprint.across, "--from": footprint.from, "--to": footprint.to }}
      aria-label={sizeText(board.size)}
      data-holding={fixed ? undefined : held?.side}
    >
      <p class="caption">
        <b>{sizeText(board.size)}</b>
        {partners.length > atOnce && (
          <span class="pager">
            <Button
              look="icon"
              icon="previous"
              label="Earlier pairs"
              disabled={start === 0}
              onClick={() => turnTo(start - 1)}
            />
            <small>{`Row ${start / atOnce + 1} of ${Math.ceil(partners.length / atOnce)}`}</small>
            <Button
              look="icon"
              icon="next"
              label="Later pairs"
              disabled={end === partners.length}
              onClick={() => turnTo(end)}
            />
          </span>
        )}
        {partners.length > 1 && (
          <small>{`${partners.length - spare.length}/${partners.length}`}</small>
        )}
      </p>
      <div class="pairs">{partners.map(pair).slice(start, end)}</div>
      {partners.length < 2 && <small class="remark">{remark(partners.length, n)}</small>}
      {spare.length > 0 && (
        <fieldset class="spare" aria-label="Partners not yet used">
          {spare.map((to) => card("to", to, "unused partner"))}
        </fieldset>
      )}
    </fieldset>
  );
}

function remark(elements: number, n: number): string {
  if (elements === 0) return "Both families are empty. Matching nothing will do.";
  return n === 0
    ? "There is one way to have nothing, so these must match."
    : "One of each, so these must match.";
}
