export function Help() {
  return (
    <>
      <p>
        <strong>To move,</strong> tap a location with a dashed ring, or press an exit below the
        diagram. At a square location, chance picks one of the open exits.
      </p>
      <p>
        <strong>Each arrival</strong> first deprives you, then provides. Last, you gain one of any
        object that you lack if it has requirements and you meet them. A requirement means “at
        least”, and uses nothing up.
      </p>
      <p>
        <strong>A trap</strong> is a location and inventory from which no goal can be reached. A
        game is <strong>fair</strong>, or always winnable, if no play leads to one.
      </p>
      <p>
        <strong>The chances</strong> are those of a shortest win. An unskilled player picks exits at
        random, and a skilled one picks the best.
      </p>
      <p>
        <strong>To edit,</strong> tap any part of the diagram or choose it from the list. One edit
        adds, removes or alters one node, connection or link. Dragging a node is not an edit.
      </p>
    </>
  );
}
