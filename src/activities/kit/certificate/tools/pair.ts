/** A tool that pairs the first vertices of a board with the rest, such as one graph's with another's. */
import * as v from "valibot";
import { filled } from "../../../../math/lists.ts";
import { InputError } from "../../../../text/input-error.ts";
import { count } from "../../../../text/words.ts";
import { refuseUnless } from "../../moves.ts";
import { VERTICES } from "./things.ts";
import { type Board, oneField, refuseRepeats, type Tool, vertexName } from "./tool.ts";
import { Typed } from "./typed.ts";

/** For each vertex of the first side, its partner's place in the second. */
type Partners = readonly (number | null)[];

/** `firstSide` says how many vertices the first side has. */
export function pair<Name extends string, Given extends Board = Board>(
  name: Name,
  label: string,
  firstSide: (given: Given) => number,
): Tool<Record<Name, Partners>, Partners, Given> {
  const field = oneField<Name, Partners>(
    name,
    v.pipe(v.array(v.nullable(VERTICES.schema)), v.maxLength(VERTICES.most)),
  );
  return {
    ...field,
    label,
    instruction: () => "Tap a vertex and then its partner, or drag one on to the other.",
    target: "two-vertices",
    pattern: "w → y, x → z, …",
    blank: (given) => filled(firstSide(given), null),

    mark(given, partners, { vertex = given.order, to = given.order }) {
      const [first, second] = [Math.min(vertex, to), Math.max(vertex, to)];
      const both = `The vertices ${vertexName(given, first)} and ${vertexName(given, second)}`;
      const place = second - partners.length;
      refuseUnless(
        first < partners.length && place >= 0,
        "A pair needs one vertex from each side.",
      );
      const freed = partners.map((partner) => (partner === place ? null : partner));
      return partners[first] === place
        ? [freed, `${both} were parted.`]
        : [freed.with(first, place), `${both} were paired.`];
    },

    lay(given, { [name]: partners }) {
      const wanted = firstSide(given);
      refuseUnless(partners.length === wanted, `There must be ${count(wanted, "partner")}.`);
      const places = partners.filter((place) => place !== null);
      refuseRepeats(places, (place) => vertexName(given, wanted + place));
      return partners;
    },

    write: ({ labels }, partners) =>
      partners
        .flatMap((place, first) =>
          place === null ? [] : `${labels[first]} → ${labels[partners.length + place]}`,
        )
        .join(", "),

    read(given, text) {
      const size = firstSide(given);
      const typed = new Typed(text, given.labels.slice(0, size));
      const partners = filled<number | null>(size, null);
      while (typed.more()) {
        const first = typed.vertex();
        if (partners[first] !== null)
          throw new InputError(`You have paired ${given.labels[first]} twice.`);
        typed.take(/^(?:[-=]*>|[→↦=:,–-])/);
        partners[first] = typed.vertex(given.labels.slice(size));
      }
      return field.evidence(partners);
    },

    atVertex({ labels }, partners, vertex) {
      const size = partners.length;
      const first = vertex < size ? vertex : partners.indexOf(vertex - size);
      const place = partners[first] ?? null;
      if (place === null) return undefined;
      const other = labels[vertex === first ? size + place : first];
      return { group: first, badge: other, says: `Paired with ${other}` };
    },

    towards(_, partners, goal) {
      if (goal.some((place, first) => place === null && partners[first] !== null)) return undefined;
      return goal.flatMap((place, vertex) =>
        place === null || place === partners[vertex] ? [] : { vertex, to: goal.length + place },
      );
    },
  };
}
