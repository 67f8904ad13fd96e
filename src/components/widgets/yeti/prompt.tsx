/** The line that says what to do next, with the buttons for doing it. */
import type { ComponentChildren } from "preact";
import { apply } from "../../../activities/yeti/apply.ts";
import { cardNames } from "../../../activities/yeti/describe.ts";
import {
  type Move,
  mayReinforce,
  phaseOf,
  type State,
  seriesOn,
  unsorted,
} from "../../../activities/yeti/state.ts";
import { tex } from "../../../math/formula/tex.ts";
import { COLOUR_NAMES, REINFORCEMENTS, takesYeti } from "../../../math/yeti/rules.ts";
import { fieldForYeti } from "../../../math/yeti/tactics.ts";
import { count } from "../../../text/words.ts";
import { Button } from "../../kit/button.tsx";
import { Tex } from "../../kit/maths.tsx";
import { Avalanche, Yeti } from "./art.tsx";
import type { Selection } from "./selection.ts";

interface Props {
  readonly state: State;
  readonly selection: Selection;
  play(move: Move): boolean;
}

function Line({
  text,
  art,
  children,
}: {
  text: string;
  art?: ComponentChildren;
  children?: ComponentChildren;
}) {
  return (
    <>
      {art}
      <p class="grow">{text}</p>
      {children && <div class="row">{children}</div>}
    </>
  );
}

export function Prompt(props: Props) {
  const { state, selection, play } = props;
  switch (phaseOf(state)) {
    case "yeti":
      return <YetiPrompt {...props} />;
    case "avalanche": {
      const text = `An avalanche! Choose a ${COLOUR_NAMES[state.avalanches[0]]} field to empty.`;
      return (
        <Line art={<Avalanche />} text={text}>
          <Button label="Discard it" onClick={() => play({ type: "avalanche" })} />
        </Line>
      );
    }
    case "deal":
      return (
        <Line text="The Yetis are in the village.">
          <Button look="primary" label="Deal the cards" onClick={() => play({ type: "draw" })} />
        </Line>
      );
    case "sort":
      return <SortPrompt {...props} />;
    default:
      return selection.isReinforcing ? <ReinforcePrompt {...props} /> : <PairPrompt {...props} />;
  }
}

function YetiPrompt({ state, play }: Props) {
  function placeAll(): void {
    for (let now = state; now.yetis > 0 && now.mat.some(takesYeti); ) {
      const move = { type: "yeti", field: fieldForYeti(now.mat) } as const;
      if (!play(move)) return;
      now = apply(now, move);
    }
  }
  const text = `${count(state.yetis, "Yeti")} to place. Choose a field${state.yetis > 1 ? " for each" : ""}.`;
  return (
    <Line art={<Yeti />} text={text}>
      <Button look="primary" label="Place for me" onClick={placeAll} />
    </Line>
  );
}

function SortButtons({ state, selection: { chosen }, play }: Props) {
  const [card] = chosen;
  const disabled = !state.hand.includes(card) || state.sorted.includes(card);
  const say = (converges: boolean) => () => play({ type: "sort", card, converges });
  return (
    <>
      <Button label="Converges" disabled={disabled} onClick={say(true)} />
      <Button label="Diverges" disabled={disabled} onClick={say(false)} />
    </>
  );
}

function SortPrompt(props: Props) {
  const { puzzle, sorted, wrongSorts } = props.state;
  const turn = ((sorted.length + wrongSorts) % puzzle.players) + 1;
  const opening = puzzle.players > 1 ? `Player ${turn}: choose` : "Choose";
  return (
    <Line text={`${opening} a card. Does it converge?`}>
      <SortButtons {...props} />
    </Line>
  );
}

function ReinforcePrompt({ selection: { chosen, setReinforcing }, play }: Props) {
  return (
    <Line text={`Choose three cards to give up (${chosen.length} so far).`}>
      <Button label="Cancel" onClick={() => setReinforcing(false)} />
      <Button
        look="primary"
        label="Swap them"
        disabled={chosen.length < REINFORCEMENTS}
        onClick={() => play({ type: "reinforce", cards: [...chosen] })}
      />
    </Line>
  );
}

function PickedUp({ state, pair }: { state: State; pair: readonly number[] }) {
  const terms = pair.map((card) => tex(seriesOn(state, card).term));
  return (
    <p class="picked-up" aria-hidden="true">
      <Tex tex={`\\displaystyle ${terms.join(" \\le ")}`} />
    </p>
  );
}

function PairPrompt(props: Props) {
  const { state, selection, play } = props;
  const { chosen, pair } = selection;
  const isGame = state.puzzle.mode === "game";
  if (pair) {
    const [smaller, larger] = pair;
    const claim = chosen.map((card) => cardNames(state, [card])).join(" ≤ ");
    return (
      <Line
        art={<PickedUp state={state} pair={pair} />}
        text={`You claim ${claim}.${isGame ? " Now choose a field." : ""}`}
      >
        <Button label="Other way round" onClick={selection.reverse} />
        {!isGame && (
          <Button
            look="primary"
            label="Lay the pair"
            onClick={() => play({ type: "lay", smaller, larger })}
          />
        )}
      </Line>
    );
  }
  if (chosen.length === 1) {
    const maySort = isGame && unsorted(state).includes(chosen[0]);
    return (
      <Line text={`Now choose a card with larger terms${maySort ? ", or sort this one" : ""}.`}>
        {maySort && <SortButtons {...props} />}
      </Line>
    );
  }
  const mayDraw = isGame && state.laid.length > 0;
  return (
    <Line
      text={
        mayDraw ? "Lay another pair, or draw." : "Choose a pair, the card with smaller terms first."
      }
    >
      {mayReinforce(state) && (
        <Button label="Reinforcement" onClick={() => selection.setReinforcing(true)} />
      )}
      {mayDraw && <Button look="primary" label="Draw" onClick={() => play({ type: "draw" })} />}
    </Line>
  );
}
