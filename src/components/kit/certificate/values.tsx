/** What a mark needs besides a tap: a number, or a group. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { range } from "../../../math/lists.ts";
import { useTextDraft } from "../../shell/drafts.ts";
import { Button } from "../button.tsx";
import { fillColour } from "../palette.ts";

interface AmountProps {
  readonly label: string;
  readonly amount?: string;
  /** Says whether the number was taken. */
  give(text: string): boolean;
}

/** It takes the focus, and gives it back, so that a keyboard can go from one vertex to the next. */
export function AmountField({ label, amount, give }: AmountProps) {
  const [text, setText] = useTextDraft(`amount ${label}`, amount);
  const input = useRef<HTMLInputElement>(null);

  useLayoutEffect(() => {
    const field = input.current;
    const root = field?.getRootNode() as ShadowRoot | undefined;
    const before = root?.activeElement as HTMLElement | null;
    field?.focus({ preventScroll: true });
    field?.select();
    return () => void (root?.activeElement === field && before?.focus({ preventScroll: true }));
  }, []);

  function submit(event: Event): void {
    event.preventDefault();
    if (give(text)) setText(undefined);
  }

  return (
    <form class="row" onSubmit={submit}>
      <label class="field">
        {label}{" "}
        <input
          ref={input}
          size={4}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <Button label="Set" submit />
    </form>
  );
}

interface GroupProps {
  readonly count: number;
  readonly current: number;
  choose(group: number): void;
}

export function GroupChips({ count, current, choose }: GroupProps) {
  return (
    <fieldset class="row chips" aria-label="Groups">
      {range(count).map((group) => (
        <button
          key={group}
          type="button"
          style={{ background: fillColour(group) }}
          aria-label={`Group ${group + 1}`}
          aria-pressed={group === current}
          onClick={() => choose(group)}
        >
          {group + 1}
        </button>
      ))}
    </fieldset>
  );
}
