/** Orders by name. */
import { InputError } from "../../../text/input-error.ts";
import { numeral, quote } from "../../../text/words.ts";
import { combinations } from "../../enumerate.ts";
import { pairs, range } from "../../lists.ts";
import type { Network } from "../network.ts";

/** The elements must be listed with each after all that are below it. */
function ordered<T>(
  elements: readonly T[],
  isBelow: (a: T, b: T) => boolean,
  name: (a: T) => string,
): Network {
  const related = pairs(range(elements.length)).filter(([u, v]) =>
    isBelow(elements[u], elements[v]),
  );
  return { labels: elements.map(name), links: related.map((ends) => ({ ends, arrow: true })) };
}

const upTo = (n: number) => range(n).map((i) => i + 1);
const byDivisibility = (numbers: number[]) => ordered(numbers, (a, b) => b % a === 0, String);

function subsets(n: number): Network {
  const letters = [..."abcdef".slice(0, n)];
  return ordered(
    range(n + 1).flatMap((size) => [...combinations(letters, size)]),
    (a, b) => a.every((letter) => b.includes(letter)),
    (set) => set.join("") || "∅",
  );
}

const FAMILIES = new Map([
  [
    "divisors",
    { most: 100_000, make: (n: number) => byDivisibility(upTo(n).filter((d) => n % d === 0)) },
  ],
  ["divisibility", { most: 100, make: (n: number) => byDivisibility(upTo(n)) }],
  ["subsets", { most: 6, make: subsets }],
]);

/** `divisors-36`, `divisibility-12` for the numbers from 1 to 12, or `subsets-3`. */
export function namedOrder(name: string): Network | undefined {
  const [, word, digits] = /^([a-z]+)(?:[- ]of)?[- ]?(\d+)$/.exec(name.trim().toLowerCase()) ?? [];
  const family = FAMILIES.get(word);
  if (!family) return undefined;
  if (Number(digits) >= 1 && Number(digits) <= family.most) return family.make(Number(digits));
  throw new InputError(
    `orders like ${quote(name)} come in sizes from 1 to ${numeral(family.most)}.`,
  );
}
