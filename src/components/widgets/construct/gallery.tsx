import type { Sketch } from "../../../math/graphs/sketch.ts";
import { GraphPicture } from "../../kit/graph/picture.tsx";

/** The graphs that have been collected. */
export function Gallery({ found, repeated }: { found: readonly Sketch[]; repeated?: number }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <ol class="gallery" aria-label="Your graphs" tabIndex={0}>
      {found.map((sketch, i) => (
        <li key={i} aria-current={i === repeated}>
          <b>{i + 1}</b>
          <GraphPicture scene={sketch} />
        </li>
      ))}
    </ol>
  );
}
