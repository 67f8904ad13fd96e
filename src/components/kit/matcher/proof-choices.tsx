/** What heads a proof: which known bijection it is about, and the example to show it on. */
import type { State } from "../../../activities/kit/matcher/state.ts";
import { ExamplePicker } from "./example-picker.tsx";
import { type Example, examplesOf } from "./examples.ts";

interface Props {
  readonly state: State;
  readonly maps: readonly (readonly [place: number, title: string])[];
  /** The student's, unless their program is none of them. */
  readonly own?: number;
  readonly shown: number;
  readonly example: Example;
  show(place: number): void;
  choose(example: Example): void;
}

export function ProofChoices({ state, maps, own, shown, example, show, choose }: Props) {
  return (
    <>
      {own === undefined && <p>Your program is a bijection of its own. Here is a known one.</p>}
      <div class="row choices">
        {maps.length > 1 && (
          <label class="field">
            Map
            <select value={shown} onChange={(event) => show(Number(event.currentTarget.value))}>
              {maps.map(([place, title]) => (
                <option key={place} value={place}>
                  {place === own ? `Yours: ${title}` : title}
                </option>
              ))}
            </select>
          </label>
        )}
        <ExamplePicker examples={examplesOf(state)} current={example} choose={choose} />
      </div>
    </>
  );
}
