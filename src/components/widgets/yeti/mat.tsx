import { cardNames, fieldName } from "../../../activities/yeti/describe.ts";
import { cardNumber, type State } from "../../../activities/yeti/state.ts";
import { range } from "../../../math/lists.ts";
import {
  COLOUR_NAMES,
  CONVERGENT,
  DIVERGENT,
  GREY,
  PAIRS_PER_FIELD,
} from "../../../math/yeti/rules.ts";
import { Houses, Mountains, Yeti } from "./art.tsx";
import { stepWithArrows } from "./focus.ts";

interface Props {
  readonly state: State;
  /** Whether something is waiting to be put on this field. */
  isWanted(place: number): boolean;
  readonly hinted?: number;
  choose(place: number): void;
}

export const STREETS = [
  { colour: CONVERGENT, sign: "Convergent" },
  { colour: GREY, sign: "Either, or equal" },
  { colour: DIVERGENT, sign: "Divergent" },
] as const;

export function Mat(props: Props) {
  const { mat } = props.state;
  return (
    <fieldset class="mat" aria-label="The mat" onKeyDown={stepWithArrows}>
      <Mountains />
      {STREETS.map(({ colour, sign }) => {
        const places = range(mat.length).filter((place) => mat[place].colour === colour);
        if (places.length === 0) return null;
        return (
          <div key={sign} class="street">
            <span class="sign">{sign}</span>
            {places.map((place) => (
              <FieldButton key={place} place={place} {...props} />
            ))}
            {places.length < 5 && <Houses />}
          </div>
        );
      })}
    </fieldset>
  );
}

function FieldButton({ state, place, isWanted, hinted, choose }: Props & { place: number }) {
  const { colour, yeti, laid } = state.mat[place];
  const pairs = laid.map((pair) => cardNames(state, pair)).join("; ") || "no pairs";
  const looks = [COLOUR_NAMES[colour], isWanted(place) && "wanted", hinted === place && "hinted"];
  return (
    <button
      type="button"
      class={`plot ${looks.filter(Boolean).join(" ")}`}
      onClick={() => choose(place)}
    >
      <span class="unseen">
        {fieldName(state, place)}: {yeti && "a Yeti, "}
        {pairs}
      </span>
      <span class="slots" aria-hidden="true">
        {range(PAIRS_PER_FIELD).map((slot) => {
          const [smaller, larger] = laid[slot]?.map((card) => cardNumber(state, card)) ?? [];
          return (
            <span key={slot} class={laid[slot] ? "slot filled" : "slot"}>
              <span>{smaller}</span>≤<span>{larger}</span>
            </span>
          );
        })}
      </span>
      {yeti && <Yeti />}
    </button>
  );
}
