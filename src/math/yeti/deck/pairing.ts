/** A deck as a directed graph, which is all that the simulator needs of it. */

import { InputError } from "../../../text/input-error.ts";
import type { Budget } from "../../budget.ts";
import { range } from "../../lists.ts";
import { monomialKey } from "../../series/algebra/form.ts";
import type { Series } from "../../series/series.ts";
import { checkClasses, type Deck, type Pair } from "./deck.ts";
import { comparisonOf, isProvedPair } from "./prover.ts";
import { MOST_CARDS } from "./rows.ts";

export interface PairingGraph {
  readonly convergent: readonly boolean[];
  /** What a beginner sees. */
  readonly easy: readonly Pair[];
  /** What an experienced player sees: those, and what follows from two of them. */
  readonly transitive: readonly Pair[];
  /** Every true pair, where that is known. */
  readonly all?: readonly Pair[];
  /** The pairs whose terms are equal. */
  readonly equal: readonly Pair[];
}

/** Every proved pair. Equal terms give one each way. It is not `complete` if the budget ran out. */
export function provedPairs(
  series: readonly Series[],
  budget: Budget,
): { pairs: Pair[]; complete: boolean } {
  const pairs: Pair[] = [];
  for (const [i, a] of series.entries()) {
    budget.report(`Proving the pairs of card ${i + 1} of ${series.length}…`);
    for (const [j, b] of series.entries()) {
      if (!budget.spend(1000)) return { pairs, complete: false };
      if (i !== j && isProvedPair(a, b)) pairs.push([i, j]);
    }
  }
  return { pairs, complete: true };
}

/** Each two cards once, whichever way round they came first. */
export function distinct(pairs: readonly Pair[]): Pair[] {
  const seen = new Map<number, Pair>();
  for (const [a, b] of pairs) {
    const key = Math.min(a, b) * MOST_CARDS + Math.max(a, b);
    if (a !== b && !seen.has(key)) seen.set(key, [a, b]);
  }
  return [...seen.values()];
}

/** Adds a ≤ c wherever a ≤ b and b ≤ c are given. An equality can be read either way. */
export function oneStepOn(size: number, easy: readonly Pair[], equal: readonly Pair[]): Pair[] {
  const above = range(size).map(() => new Set<number>());
  for (const [a, b] of easy) above[a].add(b);
  for (const [a, b] of equal) {
    if (!above[a].has(b) && !above[b].has(a)) continue;
    above[a].add(b);
    above[b].add(a);
  }
  const steps = range(size).flatMap((a) =>
    [...above[a]].flatMap((b) => [...above[b]].map((c): Pair => [a, c])),
  );
  return distinct([...easy, ...steps]);
}

/** "n" for c/nᵖ, "exp" for c·rⁿ, and so on. A term that still holds a sum has no family. */
function familyOf({ form = [] }: Series): string | undefined {
  const kinds = form[0]?.monomial.filter(([atom]) => !atom.isConstant).map(([{ kind }]) => kind);
  return form.length === 1 && !kinds.includes("group") ? [...new Set(kinds)].join() : undefined;
}

/** With no clusters to go by: the bound is a plain product, and the other is of its family or its order. */
function looksEasy(a: Series, b: Series): boolean {
  const [first, second] = [a, b].map(({ convergence }) => monomialKey(convergence?.scale ?? []));
  const isPlain = familyOf(a.converges ? b : a) !== undefined;
  return isPlain && (first === second || familyOf(a) === familyOf(b));
}

export function pairingGraph(deck: Deck, budget: Budget): PairingGraph {
  checkClasses(deck);
  const series = deck.cards.map(({ proof }) => proof);
  const { pairs, complete } = provedPairs(series, budget);
  if (!complete) throw new InputError("Proving this deck’s pairs took too long.");
  const all = distinct(pairs);
  const equal = all.filter(([a, b]) => comparisonOf(series[a], series[b]).status === "equal");
  const easy = distinct(
    deck.declared.length > 0
      ? deck.declared
      : [...equal, ...all.filter(([a, b]) => looksEasy(series[a], series[b]))],
  );
  const convergent = series.map(({ converges }) => converges === true);
  return { convergent, easy, transitive: oneStepOn(series.length, easy, equal), all, equal };
}
