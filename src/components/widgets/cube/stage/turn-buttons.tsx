import { turnName } from "../../../../activities/cube/describe.ts";
import { written } from "../../../../math/cube/notation.ts";
import {
  FACE_LETTERS,
  letterOf,
  quartersOf,
  ROTATION_LETTERS,
  type Turn,
  turnOf,
} from "../../../../math/cube/turns.ts";

const KINDS = {
  faces: { label: "Turn a face", letters: FACE_LETTERS },
  rotations: { label: "Turn the whole cube", letters: ROTATION_LETTERS },
};

interface Props {
  readonly kind: keyof typeof KINDS;
  readonly locked?: boolean;
  readonly advised?: Turn;
  turn(turn: Turn): void;
}

/** A pair of buttons for each letter: clockwise, and anticlockwise. */
export function TurnButtons({ kind, locked, advised, turn }: Props) {
  const { label, letters } = KINDS[kind];
  // A half turn is two presses of the clockwise button.
  const toPress = advised && turnOf(letterOf(advised), Math.sign(quartersOf(advised)));

  return (
    <fieldset class={`turn-buttons ${kind}`} aria-label={label}>
      {letters.map((letter) => (
        <div key={letter} class="pair">
          {[turnOf(letter, 1), turnOf(letter, -1)].map((choice) => (
            <button
              key={choice}
              type="button"
              class={choice === toPress ? "button primary" : "button"}
              title={turnName(choice)}
              aria-label={turnName(choice)}
              aria-disabled={locked || undefined}
              onClick={() => locked || turn(choice)}
            >
              {written(choice)}
            </button>
          ))}
        </div>
      ))}
    </fieldset>
  );
}
