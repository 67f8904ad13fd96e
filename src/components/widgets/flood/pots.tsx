import type { ComponentChildren } from "preact";
import { colourName } from "../../../activities/flood/state.ts";
import { fillColour } from "../../kit/palette.ts";
import { Mark } from "./marks.tsx";

interface Props {
  readonly palette: readonly number[];
  readonly current: number;
  readonly children?: ComponentChildren;
  choose(colour: number): void;
}

/** The colour that a digit key stands for: 1 is the first pot, and 0 the tenth. */
export function potForKey(palette: readonly number[], event: KeyboardEvent): number | undefined {
  const isPlainDigit = /^\d$/.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey;
  return isPlainDigit ? palette[(Number(event.key) + 9) % 10] : undefined;
}

export function Pots({ palette, current, choose, children }: Props) {
  return (
    <fieldset class="row pots" aria-label="Colour to paint with">
      {palette.map((colour, place) => (
        <button
          key={colour}
          type="button"
          class="pot"
          style={{ "--paint": fillColour(colour) }}
          aria-label={colourName(colour)}
          title={`${colourName(colour)} (key ${(place + 1) % 10})`}
          aria-pressed={colour === current}
          onClick={() => choose(colour)}
        >
          <Mark colour={colour} />
        </button>
      ))}
      {children}
    </fieldset>
  );
}
