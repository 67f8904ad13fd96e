/** A tool that pairs the first vertices of a board with the rest, such as one graph's with another's. */
import * as v from "valibot";
import type { Point } from "../../../../math/geometry.ts";
import { vertexRadius } from "../../../../math/graphs/board.ts";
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
    instruction: () =>
      "Drag each vertex on the left on to its partner, or tap one and then the other.",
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
      const side = vertex < size ? "On the left" : "On the right";
      if (place === null) return { says: side };
      const other = labels[vertex === first ? size + place : first];
      const look = vertex === first ? "picked" : "beside";
      return { look, says: `${side}, paired with ${other}` };
    },

    atEdge: ({ links }, { length }, edge) =>
      links[edge].ends.every((end) => end < length) ? { look: "waiting", says: "" } : undefined,

    // A vertex lies on its partner, a little aside so that both can be seen and tapped.
    picture(given, partners, shown) {
      const aside = Math.round(1.15 * vertexRadius(given.order));
      const positions = shown.positions.map((own, vertex): Point => {
        const place = partners[vertex] ?? null;
        if (place === null) return own;
        const [x, y] = shown.positions[partners.length + place];
        return [x - aside, y - aside];
      });
      return { ...shown, positions, isStraight: partners.some((place) => place !== null) };
    },

    release(partners, vertex) {
      const place = partners[vertex] ?? null;
      return place === null ? undefined : { vertex, to: partners.length + place };
    },

    towards(_, partners, goal) {
      if (goal.some((place, first) => place === null && partners[first] !== null)) return undefined;
      return goal.flatMap((place, vertex) =>
        place === null || place === partners[vertex] ? [] : { vertex, to: goal.length + place },
      );
    },
  };
}
