/** `pairs`: each card goes with a partner. Where cards share partners, that sorts them into groups. */
import * as v from "valibot";
import { InputError } from "../../../text/input-error.ts";
import { fields, several } from "../../../text/structured.ts";
import type { Kind, Written } from "../kind.ts";
import { words } from "../schema.ts";
import { distinct, lettersText, MOST_OPTIONS, readLetters, sorted } from "./lettered.ts";

/** An item with no card is a partner that nothing goes with. */
const pair = fields({
  card: v.optional(words),
  with: v.optional(words),
  reason: v.optional(words),
});
const FIELDS = { pairs: several(pair, 2 * MOST_OPTIONS) };
type Part = Written<typeof FIELDS>;

export interface PairsTask {
  readonly cards: readonly string[];
  /** For each card on show, its place among the sorted ones. */
  readonly order: readonly number[];
  readonly partners: readonly string[];
}

type Key = readonly { readonly partner: number; readonly reason: string }[];

/** Stands in an answer for a card that has not been placed. */
export const UNPLACED = "?";

const cardsOf = ({ pairs }: Part) =>
  sorted(
    pairs.filter(({ card }) => card),
    ({ card = "" }) => card,
  );

/** They are sorted and not shuffled, since groups often have an order. That still hides a decoy. */
const partnersOf = ({ pairs }: Part) =>
  sorted([...new Set(pairs.flatMap((item) => item.with ?? []))], String);

export const pairs: Kind<Part, PairsTask, Key, number[]> = {
  fields: FIELDS,
  idea: "Place the cards that you are sure of first, and try a small example for each of the rest.",

  task(part, scene) {
    const here = scene.at("pairs");
    const [cards, partners] = [cardsOf(part), partnersOf(part)];
    if ([cards, partners].some(({ length }) => length < 2 || length > MOST_OPTIONS)) {
      here.fail(
        `it needs 2 to ${MOST_OPTIONS} cards, and 2 to ${MOST_OPTIONS} things for them to go with.`,
      );
    }
    const order = scene.setting.random.shuffled([...cards.keys()]);
    const filled = (texts: readonly (string | undefined)[]) =>
      distinct(
        texts.map((text) => here.words(text)),
        here,
      );
    return { cards: filled(order.map((i) => cards[i].card)), order, partners: filled(partners) };
  },

  key(part, scene, { order }) {
    const here = scene.at("pairs");
    const [cards, partners] = [cardsOf(part), partnersOf(part)];
    return order.map((i) => ({
      partner: partners.indexOf(cards[i].with ?? here.fail("each card needs a “with”.")),
      reason: here.words(cards[i].reason),
    }));
  },

  conceal: (part) => ({
    pairs: [
      ...cardsOf(part).map(({ card }) => ({ card })),
      ...partnersOf(part).map((partner) => ({ with: partner })),
    ],
  }),

  read(typed, { cards, partners }) {
    const answer = typed.includes(UNPLACED) ? [] : readLetters(typed, partners.length);
    if (answer.length !== cards.length) throw new InputError("Give every card a place first.");
    return { answer, text: lettersText(answer) };
  },

  // A wrong answer hears about one card only, so that a guess does not settle the rest.
  judge(placed, key, { cards }) {
    const stray = placed.findIndex((partner, card) => partner !== key[card].partner);
    if (stray >= 0) {
      const says = `Not yet. “${cards[stray]}” belongs elsewhere.`;
      return { status: "wrong", says, advice: key[stray].reason };
    }
    const remarks = key.map(({ reason }) => ({ met: true, says: reason }));
    return { status: "right", says: "Yes.", remarks };
  },

  model: (key) => lettersText(key.map(({ partner }) => partner)),
  prose: ({ cards, partners }, key = []) => [
    ...cards,
    ...partners,
    ...key.map(({ reason }) => reason),
  ],
};
