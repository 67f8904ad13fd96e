/** Why a value is not in a Catalan family. Each reason is a clause, and points at the place. */

import { count, list } from "../../text/words.ts";
import { type Element, isSet, partsOf, show } from "../language/values.ts";
import { range } from "../lists.ts";
import { CATALAN_FAMILIES, type FamilyName } from "./families.ts";
import {
  heights,
  isBinaryTree,
  isBlocks,
  isNumbers,
  isPlaneTree,
  isRows,
  linksOf,
  type Numbers,
  occurrences,
  translate,
  upTo,
} from "./shapes.ts";

/** Nothing, where all is well or where the value has not even the family's form. */
type Reason = string | undefined;

interface Critic {
  /** The n that a value seems to be meant for. */
  size(x: Element): number;
  object(x: Element, n: number): Reason;
}

function miscount(found: number, wanted: number, one: string, many?: string): Reason {
  return found === wanted ? undefined : `it has ${count(found, one, many)}, and needs ${wanted}`;
}

function strayLetter(word: string, letters: string): Reason {
  const stray = [...word].find((letter) => !letters.includes(letter));
  return stray && `it has ${show(stray)}, and may have only ${list([...letters])}`;
}

function offTheGround(path: string): Reason {
  const levels = heights(path);
  const dip = levels.indexOf(-1);
  if (dip >= 0) return `the path dips below the ground at step ${dip}`;
  const end = levels.at(-1);
  return end === 0 ? undefined : `the path ends at height ${end}, and not on the ground`;
}

function unbalanced(word: string): Reason {
  const levels = heights(translate(word, "()", "UD"));
  const early = levels.indexOf(-1);
  if (early >= 0) return `bracket ${early} closes when none is open`;
  return levels.at(-1) === 0 ? undefined : "an opening bracket is never closed";
}

function notEachOnce(numbers: Numbers, last: number): Reason {
  const stray = numbers.find((number) => number < 1 || number > last);
  if (stray !== undefined) return `it has ${stray}, which is not from 1 to ${last}`;
  const repeated = numbers.find((number, i) => numbers.indexOf(number) < i);
  if (repeated) return `it has ${repeated} more than once`;
  const missing = upTo(last).find((number) => !numbers.includes(number));
  return missing === undefined ? undefined : `it leaves out ${missing}`;
}

function crossing(arcs: readonly Numbers[], name: string): Reason {
  for (const [a, b] of arcs) {
    const other = arcs.find(([c, d]) => a < c && c < b && b < d);
    if (other) return `the ${name} ${show([a, b])} and ${show(other)} cross`;
  }
  return undefined;
}

function notPairs(pairs: readonly Numbers[]): Reason {
  const odd = pairs.find((pair) => pair.length !== 2 || pair[0] >= pair[1]);
  return odd && `${show(odd, 30)} must be two different numbers, the smaller first`;
}

function notDiagonals(pairs: readonly Numbers[], corners: number): Reason {
  const stray = pairs.flat().find((corner) => corner < 1 || corner > corners);
  if (stray !== undefined) return `a polygon with ${corners} corners has no corner ${stray}`;
  const side = pairs.find(([a, b]) => b - a === 1 || b - a === corners - 1);
  return side && `${show(side)} is a side of the polygon, and not a diagonal`;
}

function unsupported(rows: readonly Numbers[]): Reason {
  for (const [r, row] of rows.entries()) {
    const wanted = rows.length - r;
    if (row.length !== wanted) return `row ${r + 1} must have ${count(wanted, "place")}`;
    if (row.some((cell) => cell !== 0 && cell !== 1)) return `row ${r + 1} may hold only 0 and 1`;
    if (r === 0 && row.includes(0)) return "the bottom row has a gap";
    const loose = row.findIndex((cell, i) => r > 0 && cell > rows[r - 1][i] * rows[r - 1][i + 1]);
    if (loose >= 0) return `the pair at place ${loose + 1} of row ${r + 1} lacks a support`;
  }
  return undefined;
}

function notStandard(rows: readonly Numbers[], n: number): Reason {
  if (rows.some((row) => row.length !== n)) return `each row must have ${count(n, "number")}`;
  const falling = rows.findIndex((row) => row.some((entry, i) => entry > row[i + 1]));
  if (falling >= 0) return `row ${falling + 1} does not increase`;
  const column = range(n).find((i) => rows[0][i] > rows[1][i]);
  return column === undefined ? undefined : `column ${column + 1} does not increase`;
}

function notStaircase(steps: Numbers): Reason {
  const stray = steps.findIndex((step, i) => step < 1 || step > i + 1);
  if (stray >= 0) return `the number at place ${stray + 1} must be from 1 to ${stray + 1}`;
  const fall = steps.findIndex((step, i) => step > steps[i + 1]);
  return fall < 0 ? undefined : `it falls from ${steps[fall]} to ${steps[fall + 1]}`;
}

const lengthOf = (x: Element) => (typeof x === "string" ? x : partsOf(x)).length;
const listsIn = (x: Element) => occurrences(show(x), "[");
const widthOf = (x: Element) => lengthOf(x) + occurrences(show(x), "F");
const hasTwoOrNone = (tree: Element): boolean =>
  [0, 2].includes(lengthOf(tree)) && partsOf(tree).every(hasTwoOrNone);

/** A critic that is shown only values of the family's form. */
function critic<T extends Element>(
  hasForm: (x: Element) => x is T,
  size: Critic["size"],
  object: (x: T, n: number) => Reason,
): Critic {
  return { size, object: (x, n) => (hasForm(x) ? object(x, n) : undefined) };
}

const isWord = (x: Element) => typeof x === "string";
const isSetOfRows = (x: Element): x is { readonly set: readonly Numbers[] } =>
  isSet(x) && isRows(x.set);

function avoiding(pattern: string, matches: (a: number, b: number, c: number) => boolean): Critic {
  function occurrence(p: Numbers): Reason {
    for (const [j, b] of p.entries()) {
      for (const a of p.slice(0, j)) {
        const c = p.slice(j + 1).find((later) => matches(a, b, later));
        if (c) return `its entries ${a}, ${b} and ${c} come in the order ${pattern}`;
      }
    }
    return undefined;
  }
  return critic(isNumbers, lengthOf, (p, n) => notEachOnce(p, n) ?? occurrence(p));
}

const CRITICS: Readonly<Record<FamilyName, Critic>> = {
  brackets: critic(
    isWord,
    (x) => lengthOf(x) / 2,
    (x, n) => strayLetter(x, "()") ?? unbalanced(x) ?? miscount(x.length, 2 * n, "bracket"),
  ),
  "dyck-paths": critic(
    isWord,
    (x) => lengthOf(x) / 2,
    (x, n) => strayLetter(x, "UD") ?? offTheGround(x) ?? miscount(x.length, 2 * n, "step"),
  ),
  "motzkin-paths": critic(
    isWord,
    (x) => lengthOf(x) + 1,
    (x, n) => strayLetter(x, "UDRB") ?? offTheGround(x) ?? miscount(x.length, n - 1, "step"),
  ),
  "schroder-paths": critic(
    isWord,
    (x) => widthOf(x) / 2 + 1,
    (x, n) =>
      strayLetter(x, "UDF") ??
      offTheGround(x) ??
      (x.includes("DU")
        ? `the path has a valley after step ${x.indexOf("DU") + 1}`
        : `its width is ${widthOf(x)}, and must be ${2 * n - 2}`),
  ),
  "houses-of-cards": critic(
    isRows,
    lengthOf,
    (x, n) => miscount(x.length, n, "row") ?? unsupported(x),
  ),
  tableaux: critic(
    isRows,
    (x) => partsOf(x).flatMap(partsOf).length / 2,
    (x, n) => miscount(x.length, 2, "row") ?? notEachOnce(x.flat(), 2 * n) ?? notStandard(x, n),
  ),
  staircases: critic(
    isNumbers,
    lengthOf,
    (x, n) => miscount(x.length, n, "number") ?? notStaircase(x),
  ),
  "binary-trees": critic(isBinaryTree, listsIn, (x, n) =>
    miscount(listsIn(x), n, "vertex", "vertices"),
  ),
  "full-binary-trees": critic(
    isPlaneTree,
    (x) => (listsIn(x) - 1) / 2,
    (x, n) =>
      hasTwoOrNone(x)
        ? miscount(listsIn(x), 2 * n + 1, "vertex", "vertices")
        : "one of its vertices has neither two children nor none",
  ),
  "plane-trees": critic(
    isPlaneTree,
    (x) => listsIn(x) - 1,
    (x, n) => miscount(listsIn(x) - 1, n, "edge"),
  ),
  triangulations: critic(
    isSetOfRows,
    (x) => lengthOf(x) + 1,
    ({ set }, n) =>
      notPairs(set) ??
      crossing(set, "diagonals") ??
      notDiagonals(set, n + 2) ??
      miscount(set.length, n - 1, "diagonal"),
  ),
  matchings: critic(
    isSetOfRows,
    lengthOf,
    ({ set }, n) => notPairs(set) ?? crossing(set, "arcs") ?? notEachOnce(set.flat(), 2 * n),
  ),
  partitions: critic(
    isBlocks,
    (x) => partsOf(x).flatMap(partsOf).length,
    (x, n) =>
      notEachOnce(
        x.set.flatMap(({ set }) => set),
        n,
      ) ?? crossing(linksOf(x), "arcs"),
  ),
  "avoiding-231": avoiding("middle, largest, smallest", (a, b, c) => c < a && a < b),
  "avoiding-321": avoiding("largest, middle, smallest", (a, b, c) => a > b && b > c),
};

/** The n that a value seems to be meant for. It is at least 1. */
export function apparentSize(family: FamilyName, x: Element): number {
  return Math.max(1, Math.ceil(CRITICS[family].size(x)));
}

/** Nothing, if the value is a member. */
export function objectionTo(family: FamilyName, x: Element, n: number): Reason {
  const { has, form } = CATALAN_FAMILIES[family];
  return has(x, n) ? undefined : (CRITICS[family].object(x, n) ?? `it must be ${form}`);
}
