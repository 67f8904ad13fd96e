import { useLayoutEffect, useRef, useState } from "preact/hooks";

interface Props {
  /** What the chart shows, for those who cannot see it. */
  readonly label: string;
  /** Gives a chart of this width, as `Plot.plot` does. */
  draw(width: number): Element;
}

/** Holds a chart that a library draws, and has it drawn again when the width changes. */
export function Chart({ label, draw }: Props) {
  const holder = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setWidth(contentRect.width));
    if (holder.current) observer.observe(holder.current);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    if (width === 0) return;
    const chart = draw(width);
    chart.setAttribute("aria-hidden", "true");
    // Plot names its groups with an attribute that is not allowed on them.
    for (const group of chart.querySelectorAll("[aria-label]")) group.removeAttribute("aria-label");
    holder.current?.replaceChildren(chart);
  }, [draw, width]);

  return <div ref={holder} role="img" aria-label={label} />;
}
