/** Dragging a card. The card itself follows the pointer, and what it is dropped on is looked up. */
import { useRef } from "preact/hooks";
import { TAP_SLOP } from "./pointer.ts";

/** How near to the edge of the screen, in pixels, a drag begins to scroll a tall board. */
const EDGE = 28;

/** `drop` is given all that lies under the pointer, the topmost first. */
export function useCardDrag(drop: (card: HTMLElement, under: readonly Element[]) => void) {
  const dragged = useRef(false);

  function onPointerDown(down: PointerEvent): void {
    const card = down.currentTarget as HTMLElement;
    if (down.button !== 0) return;
    const scroller = card.closest(".enlarged") ?? window;
    const listening = new AbortController();
    // A slide may have scaled the whole widget.
    const scale = card.getBoundingClientRect().width / card.offsetWidth;
    dragged.current = false;

    function follow({ clientX, clientY }: PointerEvent): void {
      dragged.current ||= Math.hypot(clientX - down.clientX, clientY - down.clientY) > TAP_SLOP;
      if (!dragged.current) return;
      if (clientY < EDGE) scroller.scrollBy(0, -8);
      if (clientY > innerHeight - EDGE) scroller.scrollBy(0, 8);
      card.style.translate = "";
      const home = card.getBoundingClientRect();
      const [dx, dy] = [clientX - home.x - home.width / 2, clientY - home.y - home.height / 2];
      card.style.translate = `${dx / scale}px ${dy / scale}px`;
      card.dataset.dragged = "";
    }

    function end({ type, clientX, clientY }: PointerEvent): void {
      listening.abort();
      card.style.translate = "";
      delete card.dataset.dragged;
      if (!dragged.current || type !== "pointerup") return;
      drop(card, (card.getRootNode() as ShadowRoot).elementsFromPoint(clientX, clientY));
    }

    const { signal } = listening;
    card.setPointerCapture(down.pointerId);
    card.addEventListener("pointermove", follow, { signal });
    card.addEventListener("pointerup", end, { signal });
    card.addEventListener("pointercancel", end, { signal });
  }

  /** The click that ends a drag is not a tap. */
  const isTap = (click: MouseEvent) => click.detail === 0 || !dragged.current;

  return { onPointerDown, isTap };
}
