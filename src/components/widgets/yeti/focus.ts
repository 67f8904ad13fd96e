/** Where the keyboard is on the table. */
import { useLayoutEffect, useRef } from "preact/hooks";

/** A move may remove or hide the button that made it. The focus then goes to the refuge. */
export function useFocusRescue() {
  const refuge = useRef<HTMLDivElement>(null);
  const focused = useRef<Element | null>(null);
  const active = () => (refuge.current?.getRootNode() as ShadowRoot | undefined)?.activeElement;
  focused.current = active() ?? null;
  useLayoutEffect(() => {
    const isLost = focused.current && !active()?.getClientRects().length;
    if (isLost) refuge.current?.focus({ preventScroll: true });
  });
  return refuge;
}

const STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};

/** Lets the arrow keys step through the buttons of a group. */
export function stepWithArrows(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
  const place = buttons.indexOf(event.target as HTMLButtonElement);
  buttons.at((place + step) % buttons.length)?.focus();
}
