export function Help() {
  return (
    <>
      <p>
        Make everything one colour. Choose a colour, then tap a region, on the board or in its
        graph. It takes that colour and merges with any neighbours that have it. Cells that meet
        only at a corner are not neighbours. Each colour has its own shape.
      </p>
      <p>
        <strong>Tables</strong> shows the graph as a program stores it. <strong>Search</strong>{" "}
        steps through a move before you play it. <strong>Bounds</strong> says how many moves you
        must still need.
      </p>
      <dl class="keys">
        <dt>
          <kbd>1</kbd> <kbd>2</kbd> …
        </dt>
        <dd>Choose a colour, while on the board or graph.</dd>
        <dt>
          <kbd>←</kbd> <kbd>→</kbd>
        </dt>
        <dd>Go through the regions by number.</dd>
        <dt>
          <kbd>↑</kbd> <kbd>↓</kbd>
        </dt>
        <dd>Go to the nearest region above or below.</dd>
        <dt>
          <kbd>Enter</kbd>
        </dt>
        <dd>Paint the region.</dd>
      </dl>
    </>
  );
}
