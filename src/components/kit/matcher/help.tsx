export function Help() {
  return (
    <>
      <p>
        A <dfn>bijection</dfn> gives each element of one family its own partner in the other, with
        none left over. Find one rule that does so at every size n. Open a family’s name for its
        definition.
      </p>
      <p>
        <strong>Match</strong> every size, answer the <strong>quiz</strong> on larger elements, or
        write a <strong>program</strong>. The first two must follow a known bijection. A program may
        be any bijection that builds the partner from x, without listing or numbering a family.
        Sizes that do not fit together are on tabs of their own. To part a pair, drag its lower card
        away, or tap that card twice.
      </p>
      <p>
        <kbd>Tab</kbd> and the arrow keys move between cards. <kbd>Enter</kbd> picks one, and then
        its partner. <kbd>Delete</kbd> parts a pair.
      </p>
    </>
  );
}
