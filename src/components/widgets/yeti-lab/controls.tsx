import { MOST_OF_A_COLOUR } from "../../../activities/yeti/setup.ts";
import { range } from "../../../math/lists.ts";
import { COLOUR_NAMES, COLOURS, STARTING_YETIS } from "../../../math/yeti/rules.ts";
import { LARGEST_HAND } from "../../../math/yeti/simulator/matching.ts";
import type { Scenario } from "../../../math/yeti/simulator/simulate.ts";
import { numeral } from "../../../text/words.ts";

interface ChoiceProps<T> {
  readonly label: string;
  readonly value: T;
  readonly choices: readonly (readonly [T, string])[];
  readonly isQuiet?: boolean;
  choose(value: T): void;
}

export function Choice<T>({ label, value, choices, isQuiet, choose }: ChoiceProps<T>) {
  return (
    <label class="control">
      <small class={isQuiet ? "unseen" : undefined}>{label}</small>
      <select
        title={isQuiet ? label : undefined}
        value={choices.findIndex(([choice]) => choice === value)}
        onChange={({ currentTarget }) => choose(choices[Number(currentTarget.value)][0])}
      >
        {choices.map(([, text], place) => (
          <option key={text} value={place}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export const numbered = (values: readonly number[]) => values.map((n) => [n, numeral(n)] as const);

const between = (least: number, most: number) => numbered(range(most + 1).slice(least));

interface Props {
  readonly scenario: Scenario;
  change(changes: Partial<Scenario>): void;
}

function ByColour({
  label,
  counts,
  set,
}: {
  label: string;
  counts: readonly number[];
  set(counts: number[]): void;
}) {
  return (
    <fieldset class="control">
      <legend>
        <small>{label}: conv., div., grey</small>
      </legend>
      <div class="trio">
        {COLOURS.map((colour) => (
          <Choice
            key={colour}
            label={`${label}, ${COLOUR_NAMES[colour]}`}
            isQuiet
            value={counts[colour]}
            choices={between(0, MOST_OF_A_COLOUR)}
            choose={(amount) => set(counts.with(colour, amount))}
          />
        ))}
      </div>
    </fieldset>
  );
}

export function PlayerControls({ scenario, change }: Props) {
  return (
    <>
      <Choice<Scenario["player"]>
        label="Players see"
        value={scenario.player}
        choices={[
          ["beginner", "Easy pairs"],
          ["experienced", "One step more"],
          ["perfect", "All true pairs"],
        ]}
        choose={(player) => change({ player })}
      />
      <Choice<Scenario["moves"]>
        label="Players lay"
        value={scenario.moves}
        choices={[
          ["simplified", "The first that fit"],
          ["optimal", "The most pairs"],
        ]}
        choose={(moves) => change({ moves })}
      />
    </>
  );
}

export function RuleControls({ scenario, change }: Props) {
  const { hand, yetis, mat, avalanches, reinforcement } = scenario;
  return (
    <>
      <Choice
        label="Hand"
        value={hand}
        choices={between(4, LARGEST_HAND)}
        choose={(n) => change({ hand: n })}
      />
      <Choice
        label="Yetis"
        value={yetis}
        choices={between(STARTING_YETIS, 40)}
        choose={(n) => change({ yetis: n })}
      />
      <ByColour label="Fields" counts={mat} set={(counts) => change({ mat: counts })} />
      <ByColour
        label="Avalanches"
        counts={avalanches}
        set={(counts) => change({ avalanches: counts })}
      />
      <Choice
        label="Reinforcement"
        value={reinforcement}
        choices={[
          [true, "Once"],
          [false, "Never"],
        ]}
        choose={(allowed) => change({ reinforcement: allowed })}
      />
    </>
  );
}
