/** A diagram's colours. Each has a fallback, since a figure on a page has no style sheet. */
export const INK = {
  paper: "var(--paper, Canvas)",
  connection: "var(--muted, currentColor)",
  provides: "var(--good, #12916b)",
  deprives: "var(--bad, #d2601a)",
  requires: "var(--requires, #9a6bc9)",
  accent: "var(--accent, #2f7fc1)",
  fault: "var(--bad, #d2601a)",
};

/** A pale tint of a colour, in either theme. */
export function wash(colour: string, percent: number): string {
  return `color-mix(in srgb, ${colour} ${percent}%, ${INK.paper})`;
}
