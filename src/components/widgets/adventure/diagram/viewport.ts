/** The part of the screen that a diagram has, and what is shown there if it does not all fit. */
import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Point } from "../../../../math/geometry.ts";

/** The usual size of the type. Measured in it, a diagram grows in full screen. */
export const EM = 15;

/** The frame's width, and the height that the style sheet allows its diagram, in the diagram's units. */
export function useRoom(frame: RefObject<HTMLElement | null>): Point {
  const [width, setWidth] = useState(Infinity);
  const [height, setHeight] = useState(Infinity);
  useLayoutEffect(() => {
    const element = frame.current;
    const diagram = element?.querySelector("svg");
    if (!element || !diagram) return undefined;
    const measure = () => {
      const { maxHeight, fontSize } = getComputedStyle(diagram);
      const unit = Number.parseFloat(fontSize) / EM;
      // With no scroll bar in the sum, the answer cannot depend on the diagram that it leads to.
      setWidth(element.offsetWidth / unit || Infinity);
      setHeight(Number.parseFloat(maxHeight) / unit || Infinity);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [frame]);
  return [width, height];
}

/** Scrolls the frame, and never the page, to bring a node to its middle. */
export function centreOn(frame: HTMLElement, node: number): void {
  const shape = frame.querySelectorAll("[data-node]")[node];
  if (!shape) return;
  const [inner, outer] = [shape.getBoundingClientRect(), frame.getBoundingClientRect()];
  frame.scrollBy(
    inner.x + inner.width / 2 - (outer.x + outer.width / 2),
    inner.y + inner.height / 2 - (outer.y + outer.height / 2),
  );
}
