import type { ComponentChildren } from "preact";

/** The keys of a graph board. Children add further terms and definitions. */
export function BoardKeys({ children }: { children?: ComponentChildren }) {
  return (
    <dl class="keys">
      <dt>
        <kbd>←</kbd> <kbd>→</kbd>
      </dt>
      <dd>Go through the vertices. Or type a vertex’s name.</dd>
      <dt>
        <kbd>↑</kbd> <kbd>↓</kbd>
      </dt>
      <dd>Go round a vertex’s neighbours.</dd>
      <dt>
        <kbd>Shift</kbd> + arrow
      </dt>
      <dd>Move the vertex.</dd>
      <dt>
        <kbd>Enter</kbd>
      </dt>
      <dd>The same as a tap.</dd>
      {children}
    </dl>
  );
}
