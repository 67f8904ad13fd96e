/** Tools that put an exact number on each vertex, or on each edge. */
import * as v from "valibot";
import { exactAmount } from "../../../../math/graphs/amounts.ts";
import { amountText } from "../../../../math/graphs/links.ts";
import { filled } from "../../../../math/lists.ts";
import { InputError } from "../../../../text/input-error.ts";
import { count, quote } from "../../../../text/words.ts";
import { refuseUnless } from "../../moves.ts";
import { amountSchema, EDGES, type Things, VERTICES } from "./things.ts";
import { oneField, type Tool } from "./tool.ts";
import { Typed } from "./typed.ts";

/** A number, or a fraction such as "5/2". It is null where there is no label. */
export type Amount = number | string | null;
type Amounts = readonly Amount[];
export type LabelTool<Name extends string> = Tool<Record<Name, Amounts>, Amounts>;

const NO_LABEL = /^(?:∞|infinity\b|inf\b)/i;

/** Equal amounts come out the same, and a small whole one as a number. */
function settled(amount: Amount): Amount {
  const text = String(amount ?? "").trim();
  if (text.replace(NO_LABEL, "") === "") return null;
  const exact = exactAmount(text);
  refuseUnless(exact !== undefined, `${quote(text)} is not a number such as 3, 2.5 or 1/3.`);
  return Number.isSafeInteger(Number(exact)) ? Number(exact) : exact;
}

export function labelVertices<Name extends string>(name: Name, label: string): LabelTool<Name> {
  return labelling(VERTICES, name, label, "Tap a vertex, and give its number.");
}

/** If its numbers are `signed`, then to type y-x = 3 is to give the edge x–y the number −3. */
export function labelEdges<Name extends string>(
  name: Name,
  label: string,
  { signed = false } = {},
): LabelTool<Name> {
  return labelling(EDGES, name, label, "Tap an edge, and give its number.", signed);
}

function labelling<Name extends string>(
  things: Things,
  name: Name,
  label: string,
  instruction: string,
  signed = false,
): LabelTool<Name> {
  const { kind, examples } = things;
  const field = oneField<Name, Amounts>(
    name,
    v.pipe(v.array(amountSchema), v.maxLength(things.most)),
  );
  return {
    ...field,
    label,
    instruction: () => instruction,
    target: kind,
    value: "amount",
    pattern: `${examples[0]} = 1, ${examples[1]} = 2, …`,
    blank: (board) => filled(things.count(board), null),

    mark(board, amounts, mark) {
      const subject = `The ${kind} ${things.name(board, mark[kind])}`;
      const amount = settled(mark.value ?? null);
      const event =
        amount === null ? "was left with no label" : `was labelled ${amountText(amount)}`;
      return [amounts.with(mark[kind] ?? 0, amount), `${subject} ${event}.`];
    },

    lay(board, { [name]: amounts }) {
      const wanted = things.count(board);
      const reason = `There must be ${count(wanted, "label")}, one for each ${kind}.`;
      refuseUnless(amounts.length === wanted, reason);
      return amounts.map(settled);
    },

    write: (board, amounts) =>
      amounts
        .flatMap((amount, thing) =>
          amount === null ? [] : `${things.name(board, thing)} = ${amountText(amount)}`,
        )
        .join(", "),

    read(board, text) {
      const typed = new Typed(text, board.labels);
      const amounts = filled<Amount>(things.count(board), null);
      const taken: number[] = [];
      while (typed.more()) {
        const first = typed.peek();
        const thing = things.read(board, typed, taken);
        const subject = things.name(board, thing);
        if (taken.includes(thing)) throw new InputError(`You have labelled ${subject} twice.`);
        taken.push(thing);
        typed.take(/^[=:]/);
        const amount = typed.take(NO_LABEL) ? null : typed.amount();
        const isReversed = signed && amount !== null && board.links[thing].ends[0] !== first;
        amounts[thing] = isReversed ? `-${amount}`.replace("--", "") : amount;
      }
      return field.evidence(amounts);
    },

    [things.shownBy](_: unknown, amounts: Amounts, thing: number) {
      const amount = amounts[thing];
      if (amount === null) return undefined;
      return { badge: amountText(amount), says: `labelled ${amountText(amount)}` };
    },

    towards: (_, amounts, goal) =>
      goal.flatMap((value, thing) => (value === amounts[thing] ? [] : { [kind]: thing, value })),
  };
}
