export function Help() {
  return (
    <>
      <p>
        <strong>A pair</strong> is two series that both converge or both diverge, where each term of
        the first is at most that term of the second. A number in front of the sum counts as part of
        the term. Choose the smaller card, then the larger, then a field. Any true pair will do.
      </p>
      <p>
        <strong>The mat.</strong> A field holds two pairs of its own class. Grey fields take either
        class, and only they take equal terms. Filling a field drives out its Yeti. Choose a field
        with no cards picked up to read the arguments for its pairs.
      </p>
      <p>
        <strong>Each round,</strong> lay at least one pair, then draw a full hand again. Each Yeti
        that you draw needs a field that has none and is not full. An avalanche empties a field of
        its colour, Yeti and all. Once a game, the reinforcement swaps three cards.
      </p>
      <p>
        <strong>You win</strong> with eight full fields, or five and no Yeti. You lose if no pair
        can be laid, or a Yeti has nowhere to go. Every deal can be won. A draw cannot be undone.
      </p>
      <p>
        <strong>In a group,</strong> take turns to choose one card and say whether it converges. It
        is then marked C or D. With hidden cards, each player may swap one a round, and lay their
        own two before the round’s other pairs. A traitor wins by talking you into five wrong pairs.
      </p>
      <p>
        Everything is a button: use <kbd>Tab</kbd> and <kbd>Enter</kbd>. The arrow keys step through
        the cards and the fields, and <kbd>Esc</kbd> puts the cards down.
      </p>
    </>
  );
}
