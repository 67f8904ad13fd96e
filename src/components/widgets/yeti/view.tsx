import { useState } from "preact/hooks";
import { type Move, phaseOf, type State } from "../../../activities/yeti/state.ts";
import { isFull, takesYeti } from "../../../math/yeti/rules.ts";
import { Tabs } from "../../kit/tabs.tsx";
import type { ViewProps } from "../../widget.ts";
import { Hand, type Picking } from "./card.tsx";
import { useFocusRescue } from "./focus.ts";
import { Mat } from "./mat.tsx";
import { Notes } from "./notes.tsx";
import { PANELS, type Panel, usePanel } from "./panels.ts";
import { Prompt } from "./prompt.tsx";
import { Seats, Secret } from "./secrets.tsx";
import { type Selection, useSelection } from "./selection.ts";
import { PrintButton, Score } from "./tally.tsx";

function cardsOf(move: Move | undefined): readonly number[] {
  if (move?.type === "lay") return [move.smaller, move.larger];
  if (move?.type === "reinforce") return move.cards;
  return move && "card" in move ? [move.card] : [];
}

/** The move that choosing a field would make now, and whether it is worth inviting. */
function moveOnField(state: State, { pair }: Selection, field: number) {
  const target = state.mat[field];
  const offer = (move: Move, isWanted: boolean) => ({ move, isWanted });
  const phase = phaseOf(state);
  if (phase === "yeti") return offer({ type: "yeti", field }, takesYeti(target));
  if (phase === "avalanche") {
    return offer({ type: "avalanche", field }, target.colour === state.avalanches[0]);
  }
  if (!pair) return undefined;
  const [smaller, larger] = pair;
  const pledge = state.puzzle.traitor !== undefined && { agreed: true };
  return offer({ type: "lay", smaller, larger, field, ...pledge }, !isFull(target));
}

export function View({ state, locked, hint, upcoming, play }: ViewProps<State, Move>) {
  const [looking, setLooking] = useState<number>();
  const [panel, turnTo] = usePanel(state, looking !== undefined);
  const selection = useSelection(state, () => turnTo("mat"));
  const refuge = useFocusRescue();
  const isGame = state.puzzle.mode === "game";
  const shown = upcoming ?? hint?.move;
  const picking: Picking = {
    ...selection,
    hinted: hint?.focus ?? cardsOf(shown),
    disabled: locked || !["sort", "pair"].includes(phaseOf(state)),
  };

  /** A move closes any secret, so that what follows it is for everyone to see. */
  function playInPublic(move: Move): boolean {
    const isPlayed = play(move);
    if (isPlayed) setLooking(undefined);
    return isPlayed;
  }

  function chooseField(field: number): void {
    const move = locked ? undefined : moveOnField(state, selection, field)?.move;
    if (move) playInPublic(move);
    else if (state.mat[field].laid.length > 0) {
      selection.review(field);
      setLooking(undefined);
      turnTo("notes");
    }
  }

  function look(player?: number): void {
    selection.clear();
    setLooking(player);
    turnTo(undefined);
  }

  return (
    <fieldset
      class={`yeti-table ${state.puzzle.mode}`}
      aria-label="The table"
      data-panel={panel}
      data-round={state.round}
      onKeyDown={(event) => event.key === "Escape" && look()}
    >
      {isGame && (
        <>
          <Tabs<Panel> label="What to show" tabs={PANELS} current={panel} choose={turnTo} />
          <Mat
            state={state}
            isWanted={(field) => !locked && moveOnField(state, selection, field)?.isWanted === true}
            hinted={shown && "field" in shown ? shown.field : undefined}
            choose={chooseField}
          />
        </>
      )}
      <div ref={refuge} class="row prompt" tabIndex={-1}>
        {!locked && <Prompt state={state} selection={selection} play={playInPublic} />}
      </div>
      <Hand state={state} picking={picking} />
      <div class="notes" aria-live="polite">
        {looking === undefined ? (
          <Notes state={state} reviewed={selection.reviewed} />
        ) : (
          <Secret state={state} player={looking} picking={picking} play={play} />
        )}
      </div>
      {isGame && (
        <div class="row tally">
          <Score state={state} />
          <Seats state={state} looking={looking} look={look} />
          <PrintButton state={state} />
        </div>
      )}
    </fieldset>
  );
}
