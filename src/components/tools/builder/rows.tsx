/** Forms for lists and maps, so that nobody need write JSON. What they are given may be anything. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { isRecord } from "../../../text/yaml.ts";
import { Button } from "../../kit/button.tsx";

export type Row = Readonly<Record<string, unknown>>;

export interface ControlProps {
  readonly value: unknown;
  /** An empty field is left out. */
  set(value: unknown): void;
}

export interface Control {
  readonly label: string;
  readonly example?: string;
  readonly choices?: readonly string[];
  /** It takes a whole line of the form. */
  readonly isWide?: boolean;
  Input?(props: ControlProps): ComponentChildren;
}

export const rowsIn = (value: unknown): Row[] =>
  Array.isArray(value) ? value.filter(isRecord) : [];

export function withField(row: Row, name: string, value: unknown): Row {
  const { [name]: _, ...others } = row;
  return value === "" || value === undefined ? others : { ...row, [name]: value };
}

export function Labelled({ control, value, set }: ControlProps & { control: Control }) {
  const { label, example, choices, isWide, Input } = control;
  if (Input) {
    return (
      <fieldset class="option">
        <legend>{label}</legend>
        <Input value={value} set={set} />
      </fieldset>
    );
  }
  const text = [value ?? []].flat().join(", ");
  const onInput = (event: Event) => set((event.target as HTMLInputElement).value);
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: it holds one or the other.
    <label class={isWide ? "option wide" : "option"}>
      {label}
      {choices ? (
        <select value={text} onInput={onInput}>
          <option value="">(not set)</option>
          {[...new Set([...choices, text])].filter(Boolean).map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </select>
      ) : (
        <textarea
          rows={1}
          spellcheck={false}
          placeholder={example}
          value={text}
          onInput={onInput}
        />
      )}
    </label>
  );
}

interface ListProps {
  readonly noun: string;
  readonly rows: readonly Row[];
  readonly fresh?: Row;
  change(rows: Row[]): void;
  children(row: Row, set: (row: Row) => void): ComponentChildren;
}

export function List({ noun, rows, fresh = {}, change, children }: ListProps) {
  const [removed, setRemoved] = useState<{ row: Row; at: number }>();
  function remove(at: number): void {
    setRemoved({ row: rows[at], at });
    change(rows.toSpliced(at, 1));
  }
  function putBack(row: Row, at: number): void {
    setRemoved(undefined);
    change(rows.toSpliced(at, 0, row));
  }
  return (
    <div class="stack">
      {rows.map((row, i) => (
        <fieldset key={i} class="entry" aria-label={`${noun} ${i + 1}`}>
          <div class="options">{children(row, (next) => change(rows.with(i, next)))}</div>
          <Button
            look="icon"
            icon="close"
            label={`Remove ${noun} ${i + 1}`}
            onClick={() => remove(i)}
          />
        </fieldset>
      ))}
      <div class="row">
        <Button label={`Add a ${noun}`} onClick={() => change([...rows, fresh])} />
        {removed && (
          <Button
            look="quiet"
            icon="undo"
            label={`Put the ${noun} back`}
            onClick={() => putBack(removed.row, removed.at)}
          />
        )}
      </div>
    </div>
  );
}

type Columns = Readonly<Record<string, Control>>;

function cells(columns: Columns, row: Row, set: (row: Row) => void) {
  return Object.entries(columns).map(([name, control]) => (
    <Labelled
      key={name}
      control={control}
      value={row[name]}
      set={(value) => set(withField(row, name, value))}
    />
  ));
}

/** A list of records. */
export function listInput(noun: string, columns: Columns) {
  return ({ value, set }: ControlProps) => (
    <List
      noun={noun}
      rows={rowsIn(value)}
      change={(rows) => set(rows.length > 0 ? rows : undefined)}
    >
      {(row, setRow) => cells(columns, row, setRow)}
    </List>
  );
}

/** Names with values. A value that stands alone, with no name, is given bare. */
export function mapInput(noun: string, columns: Record<"name" | "value", Control>) {
  /** A YAML list is shown as the pseudocode that picks from the same items. */
  const asCode = (value: unknown) =>
    Array.isArray(value) ? JSON.stringify(value).replace(/"(-?\d+)"/g, "$1") : value;

  function rowsOf(value: unknown): Row[] {
    if (!isRecord(value)) return value ? [{ value }] : [];
    return Object.entries(value).map(([name, each]) => ({ name, value: asCode(each) }));
  }

  function mapOf(rows: readonly Row[]): unknown {
    const filled = rows.filter(({ value }) => value);
    if (filled.length === 0 || (filled.length === 1 && !filled[0].name)) return filled[0]?.value;
    return Object.fromEntries(filled.map(({ name = "", value }) => [name, value]));
  }

  // Rows that are half typed, or share a name for a moment, do not fit in a map, and so are held here.
  return function MapInput({ value, set }: ControlProps) {
    const [held, setHeld] = useState<Row[]>();
    const isCurrent = held && JSON.stringify(mapOf(held) ?? "") === JSON.stringify(value ?? "");
    function change(rows: Row[]): void {
      setHeld(rows);
      set(mapOf(rows));
    }
    return (
      <List noun={noun} rows={isCurrent ? held : rowsOf(value)} change={change}>
        {(row, setRow) => cells(columns, row, setRow)}
      </List>
    );
  };
}
