/** Lines that begin with bullets or numbers. Numbers may count the lines, or be vertices. */
import type { Reading } from "./builder.ts";
import type { Format } from "./format.ts";
import {
  areDistinct,
  contentLines,
  countUp,
  isEdge,
  isNumber,
  type Line,
  titleNotice,
} from "./lines.ts";
import { type Offer, type ReadLines, settle } from "./settle.ts";

const BULLET = /^\s*[-*•]\s+(?=\S)/;
/** `1.`, `1)`, `(1)`, `1:`, `e1:`, `Edge 1:` or a bare 1. */
const NUMBER = /^\s*\(?(?<name>e|edge )?(?<number>\d+)(?<mark>\.(?=\s)|\)|:|(?=\s))\s*(?=\S)/i;

export function readNumbered(
  source: readonly Line[],
  format: Format | undefined,
  read: ReadLines,
): Reading[] {
  const lines = contentLines(source);
  const marker = [BULLET, NUMBER].find((mark) =>
    lines.every(({ text }, i) => i === 0 || mark.test(text)),
  );
  const titles = lines.slice(0, marker?.test(lines[0]?.text ?? "") ? 0 : 1);
  const items = lines.slice(titles.length);
  if (!marker || items.length < 2) return read(source, format);

  const rest = items.map(({ line, text }) => ({ line, text: text.replace(marker, "") }));
  const unmarked = (asked?: Format) =>
    read(rest, asked).map((one) => ({
      ...one,
      notices: [...titles.map(titleNotice), ...one.notices],
    }));
  const dashed = rest.every(({ text }) => isJoined(text));
  // A matrix may begin its rows with a dash for no edge.
  if (marker === BULLET) {
    return dashed || rest.every(({ text }) => /[\p{L},]/u.test(text))
      ? unmarked(format)
      : read(source, format);
  }

  const markers = items.map(({ text }) => NUMBER.exec(text)?.groups ?? {});
  const numbers = markers.map(({ number }) => number);
  const [{ name, mark }] = markers;
  const alike = markers.every((one) => one.mark === mark && one.name === name);
  const isColumn = mark === "" && (!dashed || items.some(({ text }) => text.includes("\t")));
  if (!alike || !countUp(numbers) || isColumn) return read(source, format);

  const cells = rest.map(({ text }) => text.split(/[\s,;]+/));
  const numeric = cells.flat().every(isNumber);
  const loops = cells.some((names, i) => names.includes(numbers[i]));
  const lists = !name && (mark === ":" ? !dashed : numeric && !loops);
  // After a colon, only pairs that would be odd as neighbours may be edges.
  const odd = numeric ? loops : cells.flat().every((cell) => /^\p{L}\w*$/u.test(cell));
  const pairs = odd && cells.every(({ length }) => length === 2) && areDistinct(cells.map(String));
  const asLists = [
    ...titles,
    ...rest.map(({ line, text }, i) => ({ line, text: `${numbers[i]}: ${text}` })),
  ];
  const offers: Offer[] = [
    {
      format: "numbered",
      fits: mark !== ":" || !lists || pairs,
      read: () =>
        unmarked(numeric ? "edges" : undefined).map((one) => ({ ...one, format: "numbered" })),
    },
    { format: "neighbours", fits: lists, read: () => read(asLists, format) },
  ];
  if (format && !offers.some((offer) => offer.format === format)) return read(source, format);
  return settle(offers, format, "the numbers that begin its lines may count them, or be vertices.");
}

function isJoined(text: string): boolean {
  return /^[^-–—−<→←↔]/.test(text) && (isEdge(text) || /\p{L}-\p{L}/u.test(text));
}
