/** 0, 1, …, length − 1. */
export function range(length: number): number[] {
  // Several times as fast as `Array.from`, and searches call this in their inner loops.
  const numbers: number[] = [];
  for (let i = 0; i < length; i++) numbers.push(i);
  return numbers;
}

export function filled<T>(length: number, value: T): T[] {
  const items: T[] = [];
  for (let i = 0; i < length; i++) items.push(value);
  return items;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The first item on which the measure is least. */
export function leastBy<T>(items: Iterable<T>, measure: (item: T) => number): T | undefined {
  let best: T | undefined;
  let least = Infinity;
  for (const item of items) {
    const value = measure(item);
    if (value < least) [best, least] = [item, value];
  }
  return best;
}

/** Every two items, each pair once and in the list's order. */
export function pairs<T>(items: readonly T[]): [T, T][] {
  return items.flatMap((first, i) => items.slice(i + 1).map((second): [T, T] => [first, second]));
}

/** Each item with its successor, and the last with the first. */
export function cyclicPairs<T>(items: readonly T[]): [T, T][] {
  return items.map((item, i) => [item, items[(i + 1) % items.length]]);
}

/** The items that share each key, in order of first appearance. */
export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}
