/** The weights of a network, ready to compute with. */
import { amountOf, onOneScale, type Scaled } from "./amounts.ts";
import { amountText } from "./links.ts";
import type { Network } from "./network.ts";

export interface Weights extends Scaled {
  /** The weight of some links together. */
  total(links: readonly number[]): bigint;
  /** A multiple of the unit, as people write it. */
  text(whole: bigint): string;
}

/** A link with no weight counts as 1. Any `others` follow the weights, on the same scale. */
export function weightsOf({ links }: Network, others: readonly (string | number)[] = []): Weights {
  const { wholes, unit } = onOneScale([...links.map(({ weight }) => weight ?? 1), ...others]);
  return {
    wholes,
    unit,
    total: (some) => some.reduce((sofar, link) => sofar + wholes[link], 0n),
    text: (whole) => amountText(amountOf(whole, unit)),
  };
}

export function least(values: readonly bigint[]): bigint {
  let smallest = values[0];
  for (const value of values) if (value < smallest) smallest = value;
  return smallest;
}
