import { useLayoutEffect, useRef } from "preact/hooks";
import { behaviour } from "../../../activities/yeti/describe.ts";
import { cardNumber, type State, seriesOn } from "../../../activities/yeti/state.ts";
import { spoken } from "../../../math/formula/tex.ts";
import { range } from "../../../math/lists.ts";
import { seriesTex } from "../../../math/series/written.ts";
import { Tex } from "../../kit/maths.tsx";
import { Mountains } from "./art.tsx";
import { stepWithArrows } from "./focus.ts";

/** A formula that shrinks if its card is too small for it. */
function Fitted({ tex }: { tex: string }) {
  const formula = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const [inner, outer] = [formula.current, formula.current?.parentElement];
    if (!inner || !outer) return undefined;
    const observer = new ResizeObserver(() => {
      const fits = [outer.clientWidth / inner.offsetWidth, outer.clientHeight / inner.offsetHeight];
      inner.style.scale = String(Math.min(1, ...fits));
    });
    observer.observe(inner);
    observer.observe(outer);
    return () => observer.disconnect();
  }, []);
  return (
    <span class="fitted" aria-hidden="true">
      <span ref={formula}>
        <Tex tex={`\\displaystyle ${tex}`} />
      </span>
    </span>
  );
}

export interface Picking {
  readonly chosen: readonly number[];
  /** What the first card chosen and the second stand for. */
  readonly roles: readonly string[];
  readonly hinted: readonly number[];
  readonly disabled: boolean;
  toggle(card: number): void;
}

export function Card({ state, card, picking }: { state: State; card: number; picking: Picking }) {
  const { written, term, from } = seriesOn(state, card);
  const number = cardNumber(state, card);
  const place = picking.chosen.indexOf(card);
  const known = state.sorted.includes(card) ? behaviour(state, card) : "";
  return (
    <button
      type="button"
      class={`card ${known} ${picking.hinted.includes(card) ? "hinted" : ""}`}
      aria-pressed={place >= 0}
      aria-disabled={picking.disabled || undefined}
      onClick={() => picking.disabled || picking.toggle(card)}
    >
      <span class="unseen">
        Card {number}: the sum from n = {from} of {spoken(term)}.
      </span>
      <span class="corner" aria-hidden="true">
        {number}
      </span>
      <Fitted tex={seriesTex(written)} />
      {place >= 0 && picking.roles[place] && <span class="tag role">{picking.roles[place]}</span>}
      {known && (
        <span class="tag known" title={known}>
          <span aria-hidden="true">
            {state.puzzle.mode === "game" ? known[0].toUpperCase() : known}
          </span>
          <span class="unseen">It {known}.</span>
        </span>
      )}
    </button>
  );
}

/** It keeps a place for each card that is missing. Before the deal, those lie face down. */
export function Hand({ state, picking }: { state: State; picking: Picking }) {
  const { mode, setup, pile } = state.puzzle;
  const gaps = (mode === "game" ? setup.hand : pile.length) - state.hand.length;
  return (
    <fieldset class="hand" aria-label="The hand" onKeyDown={stepWithArrows}>
      {state.hand.map((card) => (
        <Card key={card} state={state} card={card} picking={picking} />
      ))}
      {range(gaps).map((gap) => (
        <span key={`gap ${gap}`} class={state.round === 0 ? "card back" : "card gap"}>
          {state.round === 0 && <Mountains />}
        </span>
      ))}
    </fieldset>
  );
}
