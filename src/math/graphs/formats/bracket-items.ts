/** What one bracketed value means as a vertex, an edge or a list of neighbours. */
import { errorOnLine } from "../../../text/input-error.ts";
import { quote } from "../../../text/words.ts";
import type { Details, NetworkBuilder } from "./builder.ts";
import { DASH, directionOf, isNumber, weightAmong } from "./lines.ts";
import type { Neighbour } from "./neighbours.ts";
import { HEADS, isFlat, keyOf, TAILS } from "./parts.ts";
import type { Value } from "./values.ts";

/** `b`, `b: 5`, `b: {weight: 5}`, `(b, 5)` or `b(5)`. Where vertices are `pairs`, a pair is a name. */
export function neighboursIn(list: Value, pairs: boolean): Neighbour[] {
  const isNobody = !list.quoted && /^(?:None|null|∅|\\emptyset)$/.test(list.text ?? "");
  if (list.text !== undefined) return isNobody ? [] : [{ name: list.text }];
  const items =
    list.head && list.items.length === 1 && list.items[0].bracket
      ? list.items[0].items
      : list.items;
  return items.map((item) => {
    if (item.key) return { name: nameOf(item.key), weight: weightIn(item) };
    if (!item.quoted && /^\p{L} \d+$/u.test(item.text ?? "")) throw notANeighbour(item);
    if (item.text !== undefined || (pairs && isFlat(item))) return { name: nameOf(item) };
    const [first, second, ...rest] = item.head
      ? [{ ...item, text: item.head }, ...item.items]
      : item.items;
    if (second && rest.length === 0 && !first.key && !item.dash) {
      if (weightIn(second) !== undefined || second.bracket === "{")
        return { name: nameOf(first), weight: weightIn(second) };
      if (weightIn(first) !== undefined) return { name: nameOf(second), weight: first.text };
    }
    throw notANeighbour(item);
  });
}

function notANeighbour({ line }: Value): Error {
  return errorOnLine(line, "write a neighbour, or one with its weight, as in a: [b, (c, 5)].");
}

function weightIn({ text, items }: Value): string | undefined {
  if (text !== undefined) return isNumber(text) ? text : undefined;
  return weightAmong((name) => items.find((item) => keyOf(item) === name)?.text);
}

/** A vertex is a name, or a tuple of them such as (0, 1). */
export function nameOf(value: Value): string {
  if (value.text !== undefined) return value.text;
  if (value.bracket === "(" && !value.head && value.items.length > 0 && isFlat(value)) {
    return `(${value.items.map(nameOf).join(", ")})`;
  }
  throw errorOnLine(value.line, "these brackets are not the name of a vertex.");
}

/** NetworkX may give a vertex with its attributes. */
export function vertexName(value: Value): string {
  return nameOf(value.key ?? (value.items[1]?.bracket === "{" ? value.items[0] : value));
}

/** `given` is what the edge has if it does not say for itself. */
export function addEdge(builder: NetworkBuilder, item: Value, given: Details): void {
  const { edge, weight } = withoutKey(item);
  const [from, to, ...rest] = endsFirst(edge);
  const attributes = rest.filter(({ key }) => key);
  const further = rest.filter(({ key }) => !key);
  // Sage gives a label third. NetworkX gives attributes last, perhaps after a multigraph's key.
  const isLabel = ({ text, quoted }: Value) =>
    /^(?:None|null)$/.test(text ?? "") ||
    (quoted && edge.bracket === "(" && !from.quoted && !to.quoted);
  const plain = further.filter(({ bracket }) => bracket !== "{");
  if (!to || plain.length > 1 || !plain.every((value) => weightIn(value) || isLabel(value))) {
    const subject = edge.text === undefined ? "these brackets are" : `${quote(edge.text)} is`;
    throw errorOnLine(edge.line, `${subject} not an edge. Write its two ends, as in {a, b}.`);
  }
  const own = weightIn(further.at(-1) ?? { line: edge.line, items: attributes });
  const { arrow, backwards } = directionOf(
    edge.dash ?? DASH.exec(edge.text ?? "")?.[0] ?? edge.head ?? "",
  );
  builder.join(nameOf(from), nameOf(to), {
    arrow: arrow || given.arrow,
    backwards,
    weight: weight ?? own ?? given.weight,
  });
}

/** The key is the edge in `(a, b): 5` and `ab: 5`, and only its name in `e1 = (a, b)`. */
function withoutKey(item: Value): { edge: Value; weight?: string } {
  const { key, text = "" } = item;
  const isEdge = key && (key.text === undefined ? key.items.length > 1 : isNumber(text));
  return isEdge ? { edge: key, weight: weightIn(item) } : { edge: item };
}

/** The entries of an edge, with its ends first. Gives none if it has no two ends. */
function endsFirst(edge: Value): readonly Value[] {
  const { items, head = "" } = edge;
  if (edge.text !== undefined) return endsOf(edge);
  // MATLAB's addedge(G, 1, 2) names its graph first.
  if (/^add/i.test(head) && !items[0]?.quoted && items.length > 2 && !isNumber(items[0].text ?? ""))
    return items.slice(1);
  if (items.length === 1 && head === "frozenset") return items[0].items;
  if (!items[0]?.key) return items[1]?.key ? [] : items;
  const ends = [TAILS, HEADS].flatMap(
    (name) => items.find((item) => name.test(keyOf(item) ?? "")) ?? [],
  );
  return ends.length === 2 ? [...ends, ...items.filter((item) => !ends.includes(item))] : [];
}

/** The two ends of `a-b`, `ab`, `12` or `v1v2`. */
function endsOf({ line, text = "" }: Value): Value[] {
  const symbols = text.match(/\p{L}_?\d*|\d/gu) ?? [];
  const ends = DASH.test(text) ? text.split(DASH) : symbols.join("") === text ? symbols : [];
  const fits = ends.length === 2 && ends.every((end) => end.trim() !== "");
  return fits ? ends.map((end) => ({ line, text: end.trim(), items: [] })) : [];
}
