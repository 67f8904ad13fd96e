import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Room } from "./pages.ts";

/** It stands in until there is something to measure, as in a hidden slide. */
const LAPTOP: Room = { width: 42, height: 25, target: 2.3 };

/** Follows the size of an unseen element, which the style sheet stretches over the room there is. */
export function useRoom() {
  const ruler = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState(LAPTOP);

  useLayoutEffect(() => {
    const element = ruler.current;
    if (!element) return;
    function measure(measured: HTMLElement): void {
      const { fontSize, minWidth } = getComputedStyle(measured);
      const em = Number.parseFloat(fontSize);
      if (measured.offsetWidth === 0) return;
      setRoom({
        width: measured.offsetWidth / em,
        height: measured.offsetHeight / em,
        target: Number.parseFloat(minWidth) / em,
      });
    }
    measure(element);
    const observer = new ResizeObserver(() => measure(element));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  return { ruler, room };
}
