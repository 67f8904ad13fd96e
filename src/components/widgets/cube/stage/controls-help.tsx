export function ControlsHelp() {
  return (
    <>
      <p>
        <strong>Drag a sticker,</strong> on the cube or its net, to turn its layer. Drag the
        background to look around. Or use the buttons, or type the turns.
      </p>
      <p>
        U, D, L, R, F and B turn the up, down, left, right, front or back face clockwise, as seen
        from outside that face. R′ goes the other way, and R2 goes half way round. The letters x, y
        and z turn the whole cube, as R, U and F would.
      </p>
      <dl class="keys">
        <dt>
          <kbd>U</kbd> <kbd>D</kbd> <kbd>L</kbd> <kbd>R</kbd> <kbd>F</kbd> <kbd>B</kbd>
        </dt>
        <dd>Turn a face.</dd>
        <dt>
          <kbd>X</kbd> <kbd>Y</kbd> <kbd>Z</kbd>
        </dt>
        <dd>Turn the whole cube.</dd>
        <dt>
          <kbd>Shift</kbd> and a letter
        </dt>
        <dd>Turn anticlockwise.</dd>
        <dt>Arrow keys</dt>
        <dd>Look around, while the cube has the focus.</dd>
      </dl>
    </>
  );
}
