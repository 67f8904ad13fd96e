/** Small labelled controls. Each shows the game's own value again if its edit is refused. */
import { LONGEST_NAME, MOST_COUNT } from "../../../../math/adventure/game.ts";

interface Props<Value> {
  readonly label: string;
  readonly value: Value;
  /** Says whether the edit was made. */
  set(value: Value): boolean;
}

export function Flag({ label, value, set }: Props<boolean>) {
  return (
    <label class="field">
      <input
        type="checkbox"
        checked={value}
        onChange={({ currentTarget }) => {
          if (!set(!value)) currentTarget.checked = value;
        }}
      />
      {label}
    </label>
  );
}

export function Name({ label, value, set }: Props<string>) {
  return (
    <input
      key={value}
      class="name"
      aria-label={label}
      maxLength={LONGEST_NAME}
      defaultValue={value}
      onChange={({ currentTarget }) => {
        if (!set(currentTarget.value.trim())) currentTarget.value = value;
      }}
    />
  );
}

export function Count({ label, value, set }: Props<number>) {
  return (
    <label class="field">
      {label}
      <input
        type="number"
        class="count"
        required
        min={0}
        max={MOST_COUNT}
        value={value}
        onChange={({ currentTarget }) => {
          const isMade = currentTarget.reportValidity() && set(currentTarget.valueAsNumber);
          if (!isMade) currentTarget.valueAsNumber = value;
        }}
      />
    </label>
  );
}
