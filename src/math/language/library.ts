/** The functions that every program has. The editor and the manual take their help from here. */
import { combinations, compositions, partitions, permutations, words } from "../enumerate.ts";
import { add, arrangements, binomial, fromBig, multiply, negate } from "./integers.ts";
import { LIMITS, type Machine, OverBudget } from "./machine.ts";
import { amount, described, integer, itemsOf, offset, rebuilt, sequenceOf } from "./operands.ts";
import { compare, type Integer, isInteger, setOf, show, type Value } from "./values.ts";
import { define, type LibraryFunction } from "./word.ts";

/** The items, paid for. */
function walk(value: Value, machine: Machine): readonly Value[] {
  const items = itemsOf(value, machine);
  machine.spend(items.length);
  return items;
}

function end(value: Value, place: 0 | -1, machine: Machine): Value {
  const item = sequenceOf(value, machine).at(place);
  return item ?? machine.fail("This is empty, so it has no such item.");
}

function trimmed(start: number, stop?: number): LibraryFunction["call"] {
  return (machine, items) => {
    const kept = sequenceOf(items, machine).slice(start, stop);
    machine.allocate(kept.length);
    return kept;
  };
}

function count(machine: Machine, whole: Value, item: Value): number {
  const items = sequenceOf(whole, machine);
  let found = 0;
  for (let i = 0; i < items.length; i++) {
    if (compare(items[i], item, machine) === 0) found++;
  }
  return found;
}

function position(machine: Machine, whole: Value, item: Value): number {
  const items = sequenceOf(whole, machine);
  for (let i = 0; i < items.length; i++) {
    if (compare(items[i], item, machine) === 0) return i + 1;
  }
  return 0;
}

function extreme(sign: 1 | -1): LibraryFunction["call"] {
  return (machine, first, second) => {
    const items = second === undefined ? walk(first, machine) : [first, second];
    return items.reduce(
      (best, item) => (sign * compare(item, best, machine) > 0 ? item : best),
      end(items, 0, machine),
    );
  };
}

function fold(combine: typeof add, start: Integer): LibraryFunction["call"] {
  return (machine, items) =>
    walk(items, machine).reduce<Integer>(
      (total, item) => combine(total, integer(item, machine), machine),
      start,
    );
}

function text(value: Value, machine: Machine): string {
  if (typeof value === "string") return value;
  if (!isInteger(value)) machine.fail(`This needs a number or a string, not ${described(value)}.`);
  machine.spend(String(value).length);
  return String(value);
}

function join(machine: Machine, items: Value, between: Value = ""): Value {
  const texts = walk(items, machine).map((item) => text(item, machine));
  const glue = text(between, machine);
  machine.allocate(texts.reduce((total, part) => total + part.length + glue.length, 0));
  return texts.join(glue);
}

function number(machine: Machine, digits: Value): Value {
  const written = text(digits, machine);
  machine.spend(written.length);
  if (!/^-?\d+$/.test(written)) machine.fail(`${show(digits, 30)} is not a number in figures.`);
  return fromBig(BigInt(written), machine);
}

/** The size of something to be listed. It bounds the depth of the enumeration. */
function small(size: number, machine: Machine): number {
  if (size <= LIMITS.nesting) return size;
  throw new OverBudget(`Nothing of size over ${LIMITS.nesting} can be listed.`, machine.at);
}

function collect(
  objects: Iterable<Value[]>,
  machine: Machine,
  shaped = (object: Value[]): Value => object,
): Value[] {
  const all: Value[][] = [];
  for (const object of objects) {
    if (all.length >= LIMITS.items) machine.allocate(all.length + 1);
    machine.spend(object.length + 1);
    all.push(object);
  }
  const listing = all.map(shaped);
  machine.onListing?.(listing);
  return listing;
}

function subsets(machine: Machine, items: Value, size?: Value): Value {
  const { set } = setOf(walk(items, machine), machine);
  function* wanted(): Generator<Value[]> {
    for (let members = 0; members <= small(set.length, machine); members++) {
      if (size === undefined || amount(size, machine) === members) {
        yield* combinations(set, members);
      }
    }
  }
  return collect(wanted(), machine, (members) => ({ set: members }));
}

const FUNCTIONS: Record<string, LibraryFunction> = {
  length: define("items", "How many items a list, a set or a string has.", (machine, items) =>
    typeof items === "string" ? items.length : itemsOf(items, machine).length,
  ),
  first: define("items", "The first item.", (machine, items) => end(items, 0, machine)),
  last: define("items", "The last item.", (machine, items) => end(items, -1, machine)),
  rest: define("items", "All but the first item.", trimmed(1)),
  front: define("items", "All but the last item.", trimmed(0, -1)),
  reverse: define("items", "The items, last first.", (machine, items) =>
    rebuilt(items, itemsOf(items, machine).toReversed(), machine),
  ),
  sort: define("items", "The items, least first.", (machine, items) => {
    const sorted = itemsOf(items, machine).toSorted((a, b) => compare(a, b, machine));
    return rebuilt(items, sorted, machine);
  }),
  insert: define(
    "items, i, item",
    "A copy with the item put in at position i.",
    (machine, items, i, item) => {
      const old = itemsOf(items, machine);
      return rebuilt(items, old.toSpliced(offset(i, old.length + 1, machine), 0, item), machine);
    },
  ),
  remove: define("items, i", "A copy without position i.", (machine, items, i) => {
    const old = itemsOf(items, machine);
    return rebuilt(items, old.toSpliced(offset(i, old.length, machine), 1), machine);
  }),
  count: define("items, item", "How often the item occurs.", count),
  position: define("items, item", "Where the item first occurs, or 0.", position),
  sum: define("numbers", "Their sum.", fold(add, 0)),
  product: define("numbers", "Their product.", fold(multiply, 1)),
  min: define("a, b?", "The less of two values, or the least item of one.", extreme(-1)),
  max: define("a, b?", "The greater of two values, or the greatest item of one.", extreme(1)),
  abs: define("a", "The number without its sign.", (machine, a) => {
    const signed = integer(a, machine);
    return signed < 0 ? negate(signed) : signed;
  }),
  C: define("n, k", "The ways to choose k of n things.", (machine, n, k) =>
    binomial(integer(n, machine), integer(k, machine), machine),
  ),
  P: define("n, k", "The ways to put k of n things in order.", (machine, n, k) =>
    arrangements(integer(n, machine), integer(k, machine), machine),
  ),
  list: define("items", "A list of a set’s members or a string’s letters.", (machine, items) =>
    itemsOf(items, machine),
  ),
  set: define("items", "The set of the items.", (machine, items) =>
    setOf(walk(items, machine), machine),
  ),
  join: define("items, between?", "One string made of strings or numbers.", join),
  text: define("a", "A number as a string.", (machine, a) => text(a, machine)),
  number: define("figures", "A string of figures as a number.", number),
  words: define(
    "alphabet, n",
    "Every string, or list, of n of these items.",
    (machine, alphabet, n) => {
      const all = words(itemsOf(alphabet, machine), small(amount(n, machine), machine));
      return collect(all, machine, (word) => rebuilt(alphabet, word, machine));
    },
  ),
  subsets: define("items, k?", "Every subset, or those with k members.", subsets),
  permutations: define("items", "Every order of the items.", (machine, items) => {
    const given = itemsOf(items, machine);
    small(given.length, machine);
    return collect(permutations(given), machine, (order) => rebuilt(items, order, machine));
  }),
  partitions: define("n", "Every partition of n, with its largest part first.", (machine, n) =>
    collect(partitions(small(amount(n, machine), machine)), machine),
  ),
  compositions: define("n", "Every list of positive numbers with sum n.", (machine, n) =>
    collect(compositions(small(amount(n, machine), machine)), machine),
  ),
};

/** A map, so that no name can reach what JavaScript's objects inherit. */
export const LIBRARY: ReadonlyMap<string, LibraryFunction> = new Map(Object.entries(FUNCTIONS));
