import { BoardKeys } from "../../kit/graph/keys-help.tsx";

export function Help() {
  return (
    <>
      <p>
        Neighbours must have different colours, and χ is the fewest colours that will do. Bring an
        upper and a lower bound together. Choose a method on each side to read what it needs.
      </p>
      <p>
        <strong>In a proof by cases,</strong> tap a blank vertex to try each colour for it. Forced
        colours fill themselves in. Tap a vertex marked ✕ to close the case.
      </p>
      <BoardKeys>
        <dt>
          <kbd>1</kbd> to <kbd>9</kbd>
        </dt>
        <dd>While colouring, give the vertex that colour.</dd>
        <dt>
          <kbd>Delete</kbd>
        </dt>
        <dd>Take its colour away.</dd>
      </BoardKeys>
    </>
  );
}
