/** The two bounds closing in, with the methods that move each. */
import { useRef } from "preact/hooks";
import {
  LOWER_METHODS,
  type Method,
  type State,
  UPPER_METHODS,
} from "../../../activities/colouring/state.ts";
import { chi, grounds } from "../../../activities/colouring/words.ts";
import { Button } from "../../kit/button.tsx";
import { Tabs } from "../../kit/tabs.tsx";

const NAMES: Record<Method, string> = {
  colouring: "Colour it",
  vizing: "Vizing",
  degree: "Δ + 1",
  brooks: "Brooks",
  "four-colour": "Four colours",
  clique: "Clique",
  "odd-cycle": "Odd cycle",
  cases: "Cases",
};

export function Bounds({ state }: { state: State }) {
  const { lower, upper, graph } = state;
  const share = (value: number) => `${(100 * value) / graph.order}%`;
  return (
    <div class={lower.value === upper.value ? "bounds met" : "bounds"}>
      <p>
        <b key={`lower ${lower.value}`}>{lower.value}</b> ≤ <i>{chi(state)}</i> ≤{" "}
        <b key={`upper ${upper.value}`}>{upper.value}</b>
      </p>
      <div class="gap">
        <div
          style={{
            marginLeft: share(lower.value - 1),
            width: share(upper.value - lower.value + 1),
          }}
        />
      </div>
    </div>
  );
}

const SIDES = ["upper", "lower"] as const;
type Side = (typeof SIDES)[number];

interface Props {
  readonly state: State;
  /** With none, the proof is over and only the grounds are shown. */
  readonly current?: Method;
  choose(method: Method): void;
}

/** On a phone the two sides are tabs, and only the methods of one are on show. */
export function Methods({ state, current, choose }: Props) {
  const offered = (methods: readonly Method[]) =>
    methods.filter((method) => current && state.offered.includes(method));
  const sides = {
    upper: { title: `At most ${state.upper.value}`, methods: offered(UPPER_METHODS) },
    lower: { title: `At least ${state.lower.value}`, methods: offered(LOWER_METHODS) },
  };
  const open = current && sides.lower.methods.includes(current) ? "lower" : "upper";
  const lastUsed = useRef<Partial<Record<Side, Method>>>({});
  lastUsed.current[open] = current;
  const inPlay = SIDES.filter((side) => sides[side].methods.length > 0);

  return (
    <>
      {current && (
        <Tabs<Side>
          label="Which bound to work on"
          tabs={inPlay.map((side) => [side, sides[side].title])}
          current={open}
          choose={(side) => choose(lastUsed.current[side] ?? sides[side].methods[0])}
        />
      )}
      {SIDES.map((side) => (
        <fieldset key={side} class={side === open ? "methods open" : "methods"}>
          <legend>
            <strong>{sides[side].title}</strong>
            {state[side].method && <small>, by {grounds(state, state[side])}</small>}
          </legend>
          <div class="row">
            {sides[side].methods.map((method) => (
              <Button
                key={method}
                label={method === "degree" && state.base ? "D + 1" : NAMES[method]}
                pressed={method === current}
                onClick={() => choose(method)}
              />
            ))}
          </div>
        </fieldset>
      ))}
    </>
  );
}
