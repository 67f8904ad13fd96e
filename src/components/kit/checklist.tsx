/** Conditions that light up as they are met. It needs `checklist.css`. */
import type { ComponentChildren } from "preact";
import { Icon } from "./icons.tsx";

export interface Item {
  readonly wording: ComponentChildren;
  /** There is none until it has been tested. */
  readonly met?: boolean;
  /** What stands in the way. */
  readonly says?: ComponentChildren;
}

export function Checklist({ label, items }: { label: string; items: readonly Item[] }) {
  return (
    <ul class="conditions" aria-label={label}>
      {items.map(({ wording, met, says }, i) => (
        <li key={i} class={met ? "met" : undefined}>
          <span class="lamp">{met && <Icon name="tick" />}</span>
          <p>
            <strong>{wording}</strong>
            {met !== undefined && <span class="unseen">{met ? ": met." : ": not met."}</span>}{" "}
            {!met && <small>{says}</small>}
          </p>
        </li>
      ))}
    </ul>
  );
}
