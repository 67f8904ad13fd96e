/** What only one player may see. The others look away while it is open. */
import type { Move, State } from "../../../activities/yeti/state.ts";
import { range } from "../../../math/lists.ts";
import { Button } from "../../kit/button.tsx";
import { Card, type Picking } from "./card.tsx";

interface SeatsProps {
  readonly state: State;
  readonly looking?: number;
  look(player?: number): void;
}

export function Seats({ state: { puzzle }, looking, look }: SeatsProps) {
  if (puzzle.traitor === undefined && puzzle.hidden.length === 0) return null;
  return (
    <fieldset class="row seats" aria-label="Secrets">
      <small>{puzzle.traitor === undefined ? "Hidden cards" : "Secret role"} of player</small>
      {range(puzzle.players).map((player) => (
        <Button
          key={player}
          label={String(player + 1)}
          expanded={looking === player}
          onClick={() => look(looking === player ? undefined : player)}
        />
      ))}
    </fieldset>
  );
}

interface SecretProps {
  readonly state: State;
  readonly player: number;
  readonly picking: Picking;
  play(move: Move): boolean;
}

export function Secret({ state, player, picking, play }: SecretProps) {
  const { traitor } = state.puzzle;
  if (traitor !== undefined) {
    const role =
      player === traitor
        ? "you are the traitor. Talk the others into five wrong pairs."
        : "you are a loyal villager. Ask for the reason behind every pair.";
    return (
      <p class="argument">
        Player {player + 1}, {role} Press your number again to hide this.
      </p>
    );
  }

  const cards = state.hidden[player];
  const card = picking.chosen.find((chosen) => cards.includes(chosen));
  const others = range(state.hidden.length).filter(
    (p) => p !== player && state.hidden[p].length > 0,
  );
  const hasSwapped = state.swapped.includes(player);
  const advice = hasSwapped
    ? "You have had this round’s swap. If these make a pair, you may lay it."
    : "Lay both as a pair, or choose one and swap it with player";
  if (cards.length === 0) return <p class="argument">Player {player + 1} has laid their pair.</p>;
  return (
    <div class="argument secret">
      {cards.map((own) => (
        <Card key={own} state={state} card={own} picking={picking} />
      ))}
      <fieldset class="row" aria-label="Swap with player">
        <small>{advice}</small>
        {(hasSwapped ? [] : others).map((other) => (
          <Button
            key={other}
            label={String(other + 1)}
            disabled={card === undefined || picking.disabled}
            onClick={() => card !== undefined && play({ type: "swap", card, player: other })}
          />
        ))}
      </fieldset>
    </div>
  );
}
