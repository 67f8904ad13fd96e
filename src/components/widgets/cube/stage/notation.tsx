/** Turns as typed text. */
import { readTurns } from "../../../../math/cube/notation.ts";
import type { Turn } from "../../../../math/cube/turns.ts";
import { InputError } from "../../../../text/input-error.ts";

export type Typed = { turns: Turn[]; problem?: undefined } | { turns?: undefined; problem: string };

export function readTyped(text: string): Typed {
  try {
    return { turns: readTurns(text) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { problem: error.message };
  }
}

interface Props {
  readonly label: string;
  readonly text: string;
  readonly invalid: boolean;
  edit(text: string): void;
}

export function NotationInput({ label, text, invalid, edit }: Props) {
  return (
    <input
      class="notation grow"
      aria-label={label}
      aria-invalid={invalid}
      placeholder="Type turns: R U R' F2"
      autocomplete="off"
      autocapitalize="characters"
      spellcheck={false}
      value={text}
      onInput={(event) => edit(event.currentTarget.value)}
    />
  );
}
