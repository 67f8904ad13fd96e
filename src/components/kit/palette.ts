/**
 * Colours for things that only need telling apart. The first seven are Okabe and Ito's, lightened
 * where need be so that dark text reads on them all. None may carry meaning alone.
 */
const FILLS = [
  "#f0b23f",
  "#7cc4ee",
  "#4cc09e",
  "#dd9cc0",
  "#f3e86b",
  "#8f9fe6",
  "#ee8a5a",
  "#b9c0c7",
  "#b5d67a",
  "#c9a583",
];

/** The colour of text and patterns on any of them, in either theme. */
export const INK_ON_FILL = "#1c2127";

/** A CSS colour that a page can change, and that works outside a widget too. */
export function fillColour(index: number): string {
  const place = index % FILLS.length;
  return `var(--playproof-colour-${place + 1}, ${FILLS[place]})`;
}
