import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "./button.tsx";

interface Props {
  readonly label: string;
  readonly text: string;
  readonly rows?: number;
  /** Further buttons. */
  readonly children?: ComponentChildren;
}

/** Text to take away. Where the clipboard is barred, as in many iframes, it is selected instead. */
export function Copyable({ label, text, rows = 3, children }: Props) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState<{ of: string; note: string }>();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ of: text, note: "Copied." });
    } catch {
      field.current?.select();
      setOutcome({ of: text, note: "It is selected. Press Ctrl+C to copy it." });
    }
  }

  return (
    <div class="stack copyable">
      <textarea ref={field} aria-label={label} readOnly rows={rows} value={text} />
      <div class="row">
        <Button label="Copy" onClick={copy} />
        {children}
        <small role="status">{outcome?.of === text && outcome.note}</small>
      </div>
    </div>
  );
}
