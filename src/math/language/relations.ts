/** The pseudocode's words for sets, and for relations and functions, which are sets of pairs. */
import type { Machine } from "./machine.ts";
import { described, itemsOf } from "./operands.ts";
import { isList, setOf, show, type Value } from "./values.ts";
import { define, type LibraryFunction, noting } from "./word.ts";

type Pair = readonly [Value, Value];

const named = (value: Value) => (typeof value === "string" ? value : show(value, 30));
const pair = (a: Value, b: Value) => `(${named(a)}, ${named(b)})`;

class Relation {
  readonly pairs: readonly Pair[];
  private readonly keys: ReadonlySet<string>;

  constructor(
    value: Value,
    readonly machine: Machine,
  ) {
    this.pairs = itemsOf(value, machine).map((item) =>
      isList(item) && item.length === 2
        ? [item[0], item[1]]
        : machine.fail(`A relation holds pairs, and not ${described(item)}.`),
    );
    machine.spend(this.pairs.length);
    this.keys = new Set(this.pairs.map((each) => show(each)));
  }

  has(a: Value, b: Value): boolean {
    this.machine.spend(1);
    return this.keys.has(show([a, b]));
  }

  /** All that stands at the other end of a pair with this item at the given end. */
  partners(item: Value, end: 0 | 1): Value[] {
    this.machine.spend(this.pairs.length);
    const key = show(item);
    return this.pairs.filter((each) => show(each[end]) === key).map((each) => each[1 - end]);
  }
}

/** Each thing that breaks a property, as a sentence. */
type Faults = (relation: Relation, ...sets: (readonly Value[])[]) => Iterable<string>;

function* reflexive(r: Relation, all: readonly Value[]) {
  for (const a of all) if (!r.has(a, a)) yield `${pair(a, a)} is missing.`;
}

function* irreflexive(r: Relation) {
  for (const [a, b] of r.pairs) if (show(a) === show(b)) yield `${pair(a, b)} is there.`;
}

function* symmetric(r: Relation) {
  for (const [a, b] of r.pairs) {
    if (!r.has(b, a)) yield `${pair(a, b)} is there, but ${pair(b, a)} is not.`;
  }
}

function* antisymmetric(r: Relation) {
  for (const [a, b] of r.pairs) {
    if (show(a) !== show(b) && r.has(b, a)) yield `${pair(a, b)} and ${pair(b, a)} are both there.`;
  }
}

function* transitive(r: Relation) {
  for (const [a, b] of r.pairs) {
    for (const c of r.partners(b, 0)) {
      if (!r.has(a, c))
        yield `${pair(a, b)} and ${pair(b, c)} are there, but ${pair(a, c)} is not.`;
    }
  }
}

function* equivalence(r: Relation, all: readonly Value[]) {
  yield* reflexive(r, all);
  yield* symmetric(r);
  yield* transitive(r);
}

function* partialOrder(r: Relation, all: readonly Value[]) {
  yield* reflexive(r, all);
  yield* antisymmetric(r);
  yield* transitive(r);
}

function* between(r: Relation, from: readonly Value[], to: readonly Value[]) {
  const [starts, ends] = [from, to].map((items) => new Set(items.map((item) => show(item))));
  for (const [a, b] of r.pairs) {
    if (!starts.has(show(a)) || !ends.has(show(b)))
      yield `${pair(a, b)} is outside the sets given.`;
  }
}

function* mapping(r: Relation, from: readonly Value[], to: readonly Value[]) {
  yield* between(r, from, to);
  for (const a of from) {
    const [b, other] = r.partners(a, 0);
    if (b === undefined) yield `${named(a)} goes nowhere.`;
    else if (other !== undefined) yield `${named(a)} goes to both ${named(b)} and ${named(other)}.`;
  }
}

function* injective(r: Relation) {
  for (const [, b] of r.pairs) {
    const [a, other] = r.partners(b, 1);
    if (other !== undefined) yield `${named(a)} and ${named(other)} both go to ${named(b)}.`;
  }
}

function* surjective(r: Relation, to: readonly Value[]) {
  for (const b of to) if (r.partners(b, 1).length === 0) yield `Nothing goes to ${named(b)}.`;
}

/** `whenTrue` is what there is to say when nothing breaks it. */
function property(parameters: string, whenTrue: string, faults: Faults): LibraryFunction {
  return define(parameters, whenTrue, (machine, relation, ...sets) => {
    const lists = sets.map((set) => itemsOf(set, machine));
    const [fault] = faults(new Relation(relation, machine), ...lists);
    return noting(machine, fault === undefined, fault ?? whenTrue);
  });
}

function keysOf(set: Value, machine: Machine): Set<string> {
  const items = itemsOf(set, machine);
  machine.spend(items.length);
  return new Set(items.map((item) => show(item)));
}

export const RELATION_WORDS: Record<string, LibraryFunction> = {
  reflexive: property("R, A", "Everything is related to itself.", reflexive),
  irreflexive: property("R", "Nothing is related to itself.", irreflexive),
  symmetric: property("R", "The reverse of every pair is there.", symmetric),
  antisymmetric: property("R", "No two different things are related both ways.", antisymmetric),
  transitive: property("R", "Wherever two steps lead, one step does too.", transitive),
  equivalence: property("R, A", "It is reflexive, symmetric and transitive.", equivalence),
  partial_order: property("R, A", "It is reflexive, antisymmetric and transitive.", partialOrder),
  is_relation: property("R, A, B", "Every pair goes from the one set to the other.", between),
  is_function: property("f, A, B", "Everything goes to exactly one place.", mapping),
  injective: property("f", "No two things go to the same place.", injective),
  surjective: property("f, B", "Everything is reached.", surjective),
  image: define("R, A", "The set of all that the members of A go to.", (machine, r, items) => {
    const relation = new Relation(r, machine);
    const reached = itemsOf(items, machine).flatMap((a) => relation.partners(a, 0));
    return setOf(reached, machine);
  }),
  compose: define("S, R", "The relation that is R and then S.", (machine, s, r) => {
    const second = new Relation(s, machine);
    const { pairs } = new Relation(r, machine);
    return setOf(
      pairs.flatMap(([a, b]) => second.partners(b, 0).map((c) => [a, c])),
      machine,
    );
  }),
  intersection: define("A, B", "The set of what is in both.", (machine, a, b) => {
    const inSecond = keysOf(b, machine);
    return setOf(
      itemsOf(a, machine).filter((item) => inSecond.has(show(item))),
      machine,
    );
  }),
  subset: define("A, B", "Whether every member of A is in B.", (machine, a, b) => {
    const inSecond = keysOf(b, machine);
    const stray = itemsOf(a, machine).find((item) => !inSecond.has(show(item)));
    if (stray === undefined) return noting(machine, true, "Every member is in the other set.");
    return noting(machine, false, `${named(stray)} is not in ${show(b, 40)}.`);
  }),
};
