/** Tools that pick a set of vertices, or of edges. */
import * as v from "valibot";
import { EDGES, type Things, VERTICES } from "./things.ts";
import { oneField, refuseRepeats, type Tool } from "./tool.ts";
import { Typed } from "./typed.ts";

type Picked = readonly number[];
export type PickTool<Name extends string> = Tool<Record<Name, Picked>, Picked>;

export function pickVertices<Name extends string>(name: Name, label: string): PickTool<Name> {
  return pick(VERTICES, name, label, "Tap a vertex to pick it, or to let it go.");
}

export function pickEdges<Name extends string>(name: Name, label: string): PickTool<Name> {
  return pick(EDGES, name, label, "Tap an edge to pick it, or to let it go.");
}

/** The vertices are kept in the order in which they are picked. */
export function listVertices<Name extends string>(name: Name, label: string): PickTool<Name> {
  return {
    ...pick(VERTICES, name, label, "Tap the vertices in order. Tap one again to take it out."),
    atVertex(_, listed, vertex) {
      const place = listed.indexOf(vertex) + 1;
      return place > 0
        ? { look: "picked", badge: String(place), says: `Number ${place}` }
        : undefined;
    },
    towards: (_, listed, goal) =>
      listed.every((vertex, i) => vertex === goal[i])
        ? goal.slice(listed.length).map((vertex) => ({ vertex }))
        : undefined,
  };
}

function pick<Name extends string>(
  things: Things,
  name: Name,
  label: string,
  instruction: string,
): PickTool<Name> {
  const { kind } = things;
  const field = oneField<Name, Picked>(
    name,
    v.pipe(v.array(things.schema), v.maxLength(things.most)),
  );
  return {
    ...field,
    label,
    instruction: () => instruction,
    target: kind,
    pattern: `${things.examples.join(", ")}, …`,
    blank: () => [],

    mark(board, picked, mark) {
      const subject = `The ${kind} ${things.name(board, mark[kind])}`;
      const thing = mark[kind] ?? 0;
      return picked.includes(thing)
        ? [picked.filter((other) => other !== thing), `${subject} was let go.`]
        : [[...picked, thing], `${subject} was picked.`];
    },

    lay(board, evidence) {
      refuseRepeats(evidence[name], (thing) => things.name(board, thing));
      return evidence[name];
    },

    write: (board, picked) => picked.map((thing) => things.name(board, thing)).join(", "),

    read(board, text) {
      const typed = new Typed(text, board.labels);
      const picked: number[] = [];
      while (typed.more()) picked.push(things.read(board, typed, picked));
      return field.evidence(picked);
    },

    [things.shownBy]: (_: unknown, picked: Picked, thing: number) =>
      picked.includes(thing) ? { look: "picked", says: "picked" } : undefined,

    towards(_, picked, goal) {
      const surplus = picked.filter((thing) => !goal.includes(thing));
      const missing = goal.filter((thing) => !picked.includes(thing));
      return [...surplus, ...missing].map((thing) => ({ [kind]: thing }));
    },
  };
}
