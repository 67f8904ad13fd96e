/** A pairing graph from a file, which holds either a deck or the bare graph as JSON. */
import * as v from "valibot";
import { InputError } from "../../../text/input-error.ts";
import type { Budget } from "../../budget.ts";
import { checkClasses, readDeck } from "./deck.ts";
import { distinct, oneStepOn, type PairingGraph, pairingGraph } from "./pairing.ts";
import { LONGEST_DECK, MOST_CARDS } from "./rows.ts";

const cardNumber = v.pipe(v.number(), v.integer(), v.minValue(0));
const pairList = v.array(v.strictTuple([cardNumber, cardNumber]));
const graphSchema = v.object({
  convergent: v.pipe(v.array(v.boolean()), v.minLength(2), v.maxLength(MOST_CARDS)),
  easy: pairList,
  transitive: v.optional(pairList),
  all: v.optional(pairList),
  equal: v.optional(pairList, []),
});

function isBareGraph(text: string): boolean {
  return /^\s*\{/.test(text) && /"convergent"\s*:/.test(text);
}

/** Reads a bare graph from JSON. Its pairs are taken on trust, since it has no series. */
function readBareGraph(text: string): PairingGraph {
  if (text.length > 10 * LONGEST_DECK) {
    throw new InputError("A pairing graph may have at most 2,000,000 characters.");
  }
  const result = v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson(), graphSchema), text);
  if (!result.success) {
    const [issue] = result.issues;
    throw new InputError(`${v.getDotPath(issue) ?? "The pairing graph"}: ${issue.message}.`);
  }
  const { convergent, ...lists } = result.output;
  for (const [name, list] of Object.entries(lists)) {
    for (const [a, b] of list ?? []) {
      if (a === b || convergent[a] === undefined || convergent[a] !== convergent[b]) {
        throw new InputError(`${name}: [${a}, ${b}] is not two cards of one class.`);
      }
    }
  }
  const { easy, transitive = oneStepOn(convergent.length, easy, lists.equal), all, equal } = lists;
  return {
    convergent,
    easy: distinct(easy),
    transitive: distinct([...easy, ...transitive]),
    all: all && distinct([...easy, ...transitive, ...all]),
    equal: distinct(equal),
  };
}

export async function readPairing(text: string, budget: Budget): Promise<PairingGraph> {
  return isBareGraph(text) ? readBareGraph(text) : pairingGraph(await readDeck(text), budget);
}

/** Throws what `readPairing` would, without the work of proving every pair. */
export async function checkPairing(text: string): Promise<void> {
  if (isBareGraph(text)) readBareGraph(text);
  else checkClasses(await readDeck(text));
}
