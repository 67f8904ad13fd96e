interface Props<Name extends string> {
  readonly label: string;
  readonly tabs: readonly (readonly [name: Name, label: string])[];
  readonly current: Name;
  choose(name: Name): void;
}

/** A row of buttons of which one is pressed. */
export function Tabs<Name extends string>({ label, tabs, current, choose }: Props<Name>) {
  return (
    <fieldset class="tabs" aria-label={label}>
      {tabs.map(([name, text]) => (
        <button
          key={name}
          type="button"
          aria-pressed={name === current}
          onClick={() => choose(name)}
        >
          {text}
        </button>
      ))}
    </fieldset>
  );
}
