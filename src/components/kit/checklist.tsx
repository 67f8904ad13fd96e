/** Conditions that light up as they are met. It needs `checklist.css`. */
import { Icon } from "./icons.tsx";

export interface Item {
  readonly wording: string;
  readonly met: boolean;
  /** What stands in the way. */
  readonly says?: string;
}

export function Checklist({ label, items }: { label: string; items: readonly Item[] }) {
  return (
    <ul class="conditions" aria-label={label}>
      {items.map(({ wording, met, says }) => (
        <li key={wording} class={met ? "met" : undefined}>
          <span class="lamp">{met && <Icon name="tick" />}</span>
          <p>
            <strong>{wording}</strong>
            <span class="unseen">{met ? ": met." : ": not met."}</span>{" "}
            {!met && <small>{says}</small>}
          </p>
        </li>
      ))}
    </ul>
  );
}
