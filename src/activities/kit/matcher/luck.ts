import { range } from "../../../math/lists.ts";
import type { Setup } from "./state.ts";

/** Whether a matching made at random has less than one chance in `odds` of being a known one. */
export function beatsLuck({ boards, known }: Setup, odds: number): boolean {
  const accepted = new Set(known.map(({ tables }) => JSON.stringify(tables))).size;
  const matchings = boards
    .flatMap(({ from }) => range(from.length))
    .reduce((product, i) => product * BigInt(i + 1), 1n);
  return matchings > BigInt(accepted * odds);
}
