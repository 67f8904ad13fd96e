/** A tool that sorts vertices into groups. */
import * as v from "valibot";
import { filled, groupBy } from "../../../../math/lists.ts";
import { refuseUnless } from "../../moves.ts";
import { VERTICES } from "./things.ts";
import { oneField, refuseRepeats, type Tool, vertexName } from "./tool.ts";
import { Typed } from "./typed.ts";

type Groups = readonly (readonly number[])[];
/** The group of each vertex. */
type Sorted = readonly (number | null)[];

/** The groups that have a member, in order. */
function groupsOf(sorted: Sorted): number[][] {
  const placed = [...sorted.keys()].filter((vertex) => sorted[vertex] !== null);
  const groups = groupBy(placed, (vertex) => sorted[vertex] ?? 0);
  return [...groups].sort(([a], [b]) => a - b).map(([, members]) => members);
}

export function group<Name extends string>(
  name: Name,
  label: string,
): Tool<Record<Name, Groups>, Sorted> {
  const bounded = <Item extends v.GenericSchema>(item: Item) =>
    v.pipe(v.array(item), v.maxLength(VERTICES.most));
  const field = oneField<Name, Groups>(name, bounded(bounded(VERTICES.schema)));
  return {
    ...field,
    label,
    instruction: () => "Choose a group, and tap the vertices that belong to it.",
    target: "vertex",
    value: "group",
    pattern: "w x; y z; …",
    blank: ({ order }) => filled(order, null),
    evidence: (sorted) => field.evidence(groupsOf(sorted)),

    mark(board, sorted, { vertex, value = null }) {
      const subject = `The vertex ${vertexName(board, vertex)}`;
      const index = vertex ?? 0;
      if (value === null || value === sorted[index]) {
        return [sorted.with(index, null), `${subject} left its group.`];
      }
      refuseUnless(v.is(VERTICES.schema, value) && value < board.order, "There is no such group.");
      return [sorted.with(index, value), `${subject} joined group ${value + 1}.`];
    },

    lay(board, { [name]: given }) {
      refuseRepeats(given.flat(), (vertex) => vertexName(board, vertex));
      const groups = given.filter((members) => members.length > 0);
      const sorted = filled<number | null>(board.order, null);
      for (const [index, members] of groups.entries()) {
        for (const vertex of members) sorted[vertex] = index;
      }
      return sorted;
    },

    write: ({ labels }, sorted) =>
      groupsOf(sorted)
        .map((members) => members.map((vertex) => labels[vertex]).join(", "))
        .join("; "),

    read({ labels }, text) {
      const typed = new Typed(text, labels);
      const groups: number[][] = [[]];
      while (typed.more(/^[\s,({[<]/)) {
        if (typed.take(/^[;|)}\]]/)) groups.push([]);
        else groups[groups.length - 1].push(typed.vertex());
      }
      return field.evidence(groups.filter((members) => members.length > 0));
    },

    atVertex(_, sorted, vertex) {
      const index = sorted[vertex];
      if (index === null) return undefined;
      return { group: index, badge: String(index + 1), says: `In group ${index + 1}` };
    },

    towards: (_, sorted, goal) =>
      goal.flatMap((value, vertex) => (value === sorted[vertex] ? [] : { vertex, value })),
  };
}
