export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Calls `draw` each frame with an eased share of the way, ending on 1. Gives a way to stop early. */
export function animate(milliseconds: number, draw: (share: number) => void): () => void {
  if (prefersStillness()) {
    draw(1);
    return () => {};
  }
  const began = performance.now();
  let frame = 0;
  function step(): void {
    const time = Math.min(1, (performance.now() - began) / milliseconds);
    draw(time * time * (3 - 2 * time));
    if (time < 1) frame = requestAnimationFrame(step);
  }
  step();
  return () => cancelAnimationFrame(frame);
}
