/** A deck, with every claim that its author made about it proved. */
import { InputError } from "../../../text/input-error.ts";
import { count, quote } from "../../../text/words.ts";
import { pairs, range } from "../../lists.ts";
import { whereItFails } from "../../series/compare.ts";
import type { Series } from "../../series/series.ts";
import type { WrittenSeries } from "../../series/written.ts";
import { comparisonOf, seriesOf } from "./prover.ts";
import type { Row } from "./row.ts";
import { readRows } from "./rows.ts";

/** The numbers of two cards, the one with the smaller terms first. */
export type Pair = readonly [smaller: number, larger: number];

export interface Card extends Row {
  readonly proof: Series;
}

export interface Deck {
  readonly cards: readonly Card[];
  /** The pairs that its clusters promise. */
  readonly declared: readonly Pair[];
}

const MOST_PROBLEMS_SHOWN = 10;

const CLASSES: ReadonlyMap<string, boolean> = new Map([
  ["convergent", true],
  ["divergent", false],
]);

/** Throws an `InputError` that lists what is wrong, row by row. */
export async function readDeck(text: string): Promise<Deck> {
  return proveDeck(await unprovedDeck(text, undefined, checkClass));
}

export function proveDeck(deck: Deck): Deck {
  const { cards } = deck;
  checkEach(cards, checkClass);
  checkEach(claimsOf(cards), (claim) => prove(cards, claim));
  return deck;
}

/** The reader of formulas is large, so it is not fetched if every card has been read in advance. */
export async function unprovedDeck(
  text: string,
  inAdvance?: readonly WrittenSeries[],
  check?: (card: Card) => void,
): Promise<Deck> {
  const rows = await readRows(text);
  const reader =
    inAdvance?.length === rows.length ? inAdvance : await import("../../series/read.ts");
  const cards = checkEach(rows, (row) => {
    if (row.series === "") throw new InputError("It has no series.");
    const written =
      "readSeries" in reader ? reader.readSeries(row.series) : reader[rows.indexOf(row)];
    const card = cardOf(row, seriesOf(written), rows);
    check?.(card);
    return card;
  });
  return {
    cards,
    // Which way a pair goes depends on its class, and that takes a proof.
    get declared() {
      return claimsOf(cards).map(({ pair }) => pair);
    },
  };
}

/** Goes on after a problem, so that one message can give them all. */
function checkEach<T extends { place: string }, U>(
  items: readonly T[],
  check: (item: T) => U,
): U[] {
  const problems: string[] = [];
  const results = items.flatMap((item) => {
    try {
      return [check(item)];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(`${item.place}: ${error.message}`);
      return [];
    }
  });
  if (problems.length === 0) return results;
  const unshown = problems.splice(MOST_PROBLEMS_SHOWN).length;
  if (unshown > 0) problems.push(`And ${count(unshown, "more problem")}.`);
  throw new InputError(problems.join("\n"));
}

const namesAbove = ({ below }: Row) => below.split(/[\s,;]+/).filter(Boolean);

function cardOf(row: Row, proof: Series, rows: readonly Row[]): Card {
  if (row.cluster !== "" && row.role !== "simple" && row.role !== "intricate") {
    throw new InputError("A card in a cluster needs the role “simple” or “intricate”.");
  }
  const others = rows.filter((other) => other !== row);
  const isKnown = (name: string) =>
    others.some((other) => other.name === name || (other.cluster === name && name !== row.cluster));
  const stray = namesAbove(row).find((name) => !isKnown(name));
  if (stray) throw new InputError(`There is no other cluster or card named ${quote(stray)}.`);
  return { ...row, proof };
}

function checkClass({ class: claimed, proof }: Card): void {
  if (claimed === "") return;
  const { converges } = proof;
  if (!CLASSES.has(claimed)) {
    throw new InputError(`The class must be “convergent” or “divergent”, not ${quote(claimed)}.`);
  }
  if (converges === undefined) throw new InputError(`It could not be proved ${claimed}.`);
  if (converges !== CLASSES.get(claimed)) {
    throw new InputError(
      `It is marked ${claimed}, but it ${converges ? "converges" : "diverges"}.`,
    );
  }
}

interface Claim {
  readonly place: string;
  readonly pair: Pair;
  readonly isEquality?: boolean;
}

/** A cluster's simple cards are equal. They are majorants of the others, or minorants if they diverge. */
function claimsOf(cards: readonly Card[]): Claim[] {
  const members = (cluster: string, role: string) =>
    range(cards.length).filter((i) => cards[i].cluster === cluster && cards[i].role === role);
  const claim = (blamed: number, pair: Pair): Claim => ({ place: cards[blamed].place, pair });
  const clusters = new Set(cards.map(({ cluster }) => cluster).filter(Boolean));

  const within = [...clusters].flatMap((cluster) => {
    const simple = members(cluster, "simple");
    const bounding = (s: number) =>
      members(cluster, "intricate").map((i) =>
        claim(i, cards[s].proof.converges ? [i, s] : [s, i]),
      );
    const equalities = pairs(simple).map((pair) => ({ ...claim(pair[1], pair), isEquality: true }));
    return [...equalities, ...simple.flatMap(bounding)];
  });

  const named = (name: string) => range(cards.length).filter((i) => cards[i].name === name);
  const further = cards.flatMap((card, i) => {
    const smaller = card.cluster && card.role === "simple" ? members(card.cluster, "simple") : [i];
    const names = [...new Set(namesAbove(card))];
    const larger = names.flatMap((name) => [...members(name, "simple"), ...named(name)]);
    return smaller.flatMap((a) => larger.map((b) => claim(i, [a, b])));
  });
  return [...within, ...further];
}

function prove(cards: readonly Card[], { pair, isEquality }: Claim): void {
  const [a, b] = pair.map((i) => cards[i]);
  const claim = `The term of ${a.place} should be ${isEquality ? "equal to" : "at most"} that of ${b.place}`;
  if (a.proof.converges === undefined || a.proof.converges !== b.proof.converges) {
    throw new InputError(`${claim}, but the two are not proved to be of one class.`);
  }
  const comparison = comparisonOf(a.proof, b.proof);
  if (comparison.status === "refuted") {
    throw new InputError(`${claim}, but ${whereItFails(comparison)} it is larger.`);
  }
  if (comparison.status === "undecided") {
    throw new InputError(`${claim}, which could not be proved.`);
  }
  if (isEquality && comparison.status !== "equal") throw new InputError(`${claim}, but it is not.`);
}

/** A game needs the class of every card. */
export function checkClasses({ cards }: Deck): void {
  checkEach(cards, ({ proof }) => {
    if (!proof.form) {
      throw new InputError("Its terms could not be proved defined and non-negative.");
    }
    if (!proof.convergence) throw new InputError("Its convergence could not be decided.");
  });
}
