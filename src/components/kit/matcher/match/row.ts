import { useRef, useState } from "preact/hooks";

type Partners = readonly (number | undefined)[];

/**
 * Which row of pairs is on show. It goes to a pair that changes or is `wanted`, and on from a row
 * that has just been filled. It moves while rendering, so that the focus can move with it.
 */
export function useRow(partners: Partners, atOnce: number, wanted?: number) {
  const seen = useRef({ partners, place: Math.max(0, partners.indexOf(undefined)) });
  const [, redraw] = useState({});
  const startOf = (place: number) => place - (place % atOnce);

  const changed = partners.findIndex((to, from) => to !== seen.current.partners[from]);
  if (changed >= 0) {
    const row = partners.slice(startOf(changed), startOf(changed) + atOnce);
    const lone = partners.indexOf(undefined);
    seen.current = { partners, place: row.includes(undefined) || lone < 0 ? changed : lone };
  }

  function turnTo(place: number): void {
    seen.current = { partners, place };
    redraw({});
  }

  const start = startOf(wanted ?? seen.current.place);
  return { start, end: Math.min(start + atOnce, partners.length), turnTo };
}
