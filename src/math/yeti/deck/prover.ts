import { type Comparison, compare, isProved } from "../../series/compare.ts";
import { Series } from "../../series/series.ts";
import type { WrittenSeries } from "../../series/written.ts";

/** A page poses many deals from a few decks, and need prove nothing twice. */
const MOST_REMEMBERED = 2000;

const keys = new WeakMap<WrittenSeries, string>();
const known = new Map<string, Series>();
const compared = new WeakMap<Series, WeakMap<Series, Comparison>>();

export function seriesOf(written: WrittenSeries): Series {
  const key = keys.get(written) ?? JSON.stringify(written);
  keys.set(written, key);
  if (known.size >= MOST_REMEMBERED) known.clear();
  const series = known.get(key) ?? new Series(written);
  known.set(key, series);
  return series;
}

/** Whether aₙ ≤ bₙ for all n. */
export function comparisonOf(a: Series, b: Series): Comparison {
  const results = compared.get(a) ?? new WeakMap<Series, Comparison>();
  const comparison = results.get(b) ?? compare(a, b);
  compared.set(a, results.set(b, comparison));
  return comparison;
}

/** Whether they are of one class, and aₙ ≤ bₙ is proved. */
export function isProvedPair(a: Series, b: Series): boolean {
  return a.converges !== undefined && a.converges === b.converges && isProved(comparisonOf(a, b));
}
