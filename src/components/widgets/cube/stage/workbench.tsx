/** Lays out the cube and its controls. A narrow widget shows one picture and one panel at a time. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { TURN_LETTERS, type Turn, turnOf } from "../../../../math/cube/turns.ts";
import { Tabs } from "../../../kit/tabs.tsx";

const PICTURES = [
  ["solid", "Cube"],
  ["net", "Net"],
] as const;

type Picture = (typeof PICTURES)[number][0];

interface Props {
  /** The stage, and anything above it. */
  readonly children: ComponentChildren;
  /** Comes before the panels, and is always in sight. */
  readonly caption?: ComponentChildren;
  /** By the labels of their tabs, in order. One with no content is left out. */
  readonly panels: Readonly<Record<string, ComponentChildren>>;
  /** The panel to show first. */
  readonly opening: string;
  turn(turn: Turn): void;
}

export function Workbench({ children, caption, panels, opening, turn }: Props) {
  const [picture, setPicture] = useState<Picture>("solid");
  const [panel, setPanel] = useState(opening);
  const labels = Object.keys(panels).filter((label) => panels[label]);

  /** A letter turns its face while the focus is anywhere inside, but for a text field. */
  function onKeyDown(event: KeyboardEvent): void {
    const letter = TURN_LETTERS.find((known) => known.toLowerCase() === event.key.toLowerCase());
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!letter || isShortcut || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    if (!event.repeat) turn(turnOf(letter, event.shiftKey ? -1 : 1));
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears keys from the controls inside.
    <div class="stack" data-picture={picture} onKeyDown={onKeyDown}>
      {children}
      <div class="controls">
        {caption}
        <div class="switches">
          <Tabs<Picture> label="Picture" tabs={PICTURES} current={picture} choose={setPicture} />
          {labels.length > 1 && (
            <Tabs
              label="Controls"
              tabs={labels.map((label) => [label, label] as const)}
              current={panel}
              choose={setPanel}
            />
          )}
        </div>
        {labels.map((label) => (
          <div key={label} class={label === panel ? "panel" : "panel stowed"}>
            {panels[label]}
          </div>
        ))}
      </div>
    </div>
  );
}
