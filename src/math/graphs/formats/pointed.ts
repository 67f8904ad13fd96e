/** Lines such as `a: b, c`, `a -> b c`, `a-b: 5` and `a - b, c` give neighbours, or else edges. */
import { isAdjacencyList, neighbourhoodsIn, POINTER } from "./adjacency-list.ts";
import type { Reading } from "./builder.ts";
import { readClashes } from "./class-list.ts";
import { areWeighted, readDashes } from "./dashes.ts";
import type { Format } from "./format.ts";
import { areDistinct, DASH, type Line, masked } from "./lines.ts";
import { areClosed, areMutual, type Neighbourhood, readNeighbourhoods } from "./neighbours.ts";
import { attempt, type Offer, settle } from "./settle.ts";

/** An edge, a colon and a number, with no colon before them. */
const WEIGHED_EDGE = /^(?=[^:]*[-–—−>→←↔])[^:]*:\s*[-−]?[\d.]/;

export function readPointed(lines: readonly Line[], format?: Format): Reading[] {
  const texts = lines.map(({ text }) => masked(text));
  const pointed = isAdjacencyList(lines.slice(0, 2000));
  const parse = () => neighbourhoodsIn(lines, pointed ? POINTER : DASH);
  const weighted = areWeighted(lines);
  const headedOnce = areDistinct(texts.map((text) => text.split(DASH)[0].trim()));
  const lists = pointed || (headedOnce && lines.length > 1) ? attempt(parse)?.lists : undefined;

  const fit = pointed
    ? {
        neighbours:
          (!weighted || headedOnce) &&
          !texts.every((text) => WEIGHED_EDGE.test(text) && !/[>→]/.test(text)),
        dashes:
          texts.some((text) => WEIGHED_EDGE.test(text)) ||
          (weighted && !(lists && areClosed(lists))) ||
          (!lists && !headedOnce && texts.every((text) => DASH.test(text))),
      }
    : {
        neighbours: headedOnce && lists !== undefined && trailOn(lists, texts, weighted),
        dashes: true,
      };

  function readLists(): Reading {
    const { lists, notices } = parse();
    if (format !== "students") {
      const arrow =
        texts.every((text) => !/^[^>→]*:/.test(text)) && texts.some((text) => /[>→]/.test(text));
      return readNeighbourhoods(lists, { arrow, notices });
    }
    return readClashes(
      lists.map(({ neighbours }) => neighbours.map(({ name }) => name)),
      format,
      notices,
    );
  }
  const offers: Offer[] = [
    { format: "neighbours", fits: fit.neighbours, read: readLists },
    { format: "students", fits: false, read: readLists },
    { format: "dashes", fits: fit.dashes, read: () => readDashes(lines, format) },
    { format: "headed", fits: false, read: () => readDashes(lines, format) },
  ];
  return settle(offers, format);
}

/** Whether names trail after the dash, as in `a - b, c`, that would be odd as lone vertices. */
function trailOn(
  lists: readonly Neighbourhood[],
  texts: readonly string[],
  weighted: boolean,
): boolean {
  const long = lists.filter(({ neighbours }) => neighbours.length > 1);
  if (long.length === 0 || lists.length < 2) return false;
  if (areMutual(lists)) return true;
  if (
    weighted ||
    texts.some(
      (text) =>
        text.split(DASH).length > 2 ||
        (/\p{L}{2} \w|\w \p{L}{2}/u.test(text) && !text.includes(",")),
    )
  )
    return false;
  const ends = new Set(lists.flatMap(({ vertex, neighbours }) => [vertex, neighbours[0]?.name]));
  return long.length > 1 || long[0].neighbours.slice(1).some(({ name }) => ends.has(name));
}
