/** A walk that meets no vertex twice, given by its vertices. */
import * as v from "valibot";
import { across, linksBetween } from "../../../../math/graphs/links.ts";
import { refuseUnless } from "../../moves.ts";
import { VERTICES } from "./things.ts";
import { type Board, linkName, oneField, refuseRepeats, type Tool, vertexName } from "./tool.ts";
import { STEP, Typed } from "./typed.ts";

type Path = readonly number[];

function checkStep(board: Board, from: number, to: number): void {
  const reason = `No edge leads from ${vertexName(board, from)} to ${vertexName(board, to)}.`;
  refuseUnless(linksBetween(board, from, to).length > 0, reason);
}

/** Where it is a cycle, a student who comes back to the start has said no more than the path does. */
function goTo(board: Board, path: Path, vertex: number, isCycle: boolean): [Path, string] {
  const name = vertexName(board, vertex);
  const head = path.at(-1);
  if (head === undefined) return [[vertex], `The path starts at ${name}.`];
  if (head === vertex) return [path.slice(0, -1), `The step to ${name} was taken back.`];
  checkStep(board, head, vertex);
  if (isCycle && vertex === path[0] && path.length === board.order) {
    return [path, `The path came back to ${name}.`];
  }
  refuseUnless(!path.includes(vertex), `You have already been to ${name}.`);
  return [[...path, vertex], `The path went on to ${name}.`];
}

/** With `isCycle`, a path through every vertex is shown closed, and may be typed closed. */
export function path<Name extends string, Given extends Board = Board>(
  name: Name,
  label: string,
  isCycle: (given: Given) => boolean = () => false,
): Tool<Record<Name, Path>, Path, Given> {
  const field = oneField<Name, Path>(
    name,
    v.pipe(v.array(VERTICES.schema), v.maxLength(VERTICES.most + 1)),
  );
  return {
    ...field,
    label,
    instruction: ({ labels }, path) =>
      path.length === 0
        ? "Tap the vertex where you want to start."
        : `You are at ${labels[path[path.length - 1]]}. Tap the next vertex, or this one to step back.`,
    target: "either",
    pattern: "x y z …",
    blank: () => [],

    mark(given, path, { vertex, to, edge }) {
      const go = (from: Path, next: number) => goTo(given, from, next, isCycle(given));
      const head = path.at(-1);
      if (vertex !== undefined) {
        return to === undefined
          ? go(path, vertex)
          : go(head === vertex ? path : go(path, vertex)[0], to);
      }
      const link = linkName(given, edge);
      refuseUnless(head !== undefined, "First tap the vertex where you want to start.");
      const next = across(given.links[edge ?? 0], head);
      refuseUnless(
        next !== undefined,
        `The edge ${link} does not lead on from ${given.labels[head]}.`,
      );
      return go(path, next === path.at(-2) ? head : next);
    },

    lay(given, { [name]: vertices }) {
      for (const [i, vertex] of vertices.slice(1).entries()) checkStep(given, vertices[i], vertex);
      const isClosed = isCycle(given) && vertices.length > 2 && vertices[0] === vertices.at(-1);
      const path = isClosed ? vertices.slice(0, -1) : vertices;
      refuseRepeats(path, (vertex) => vertexName(given, vertex));
      return path;
    },

    write: ({ labels }, path) => path.map((vertex) => labels[vertex]).join(", "),

    read({ labels }, text) {
      const typed = new Typed(text, labels);
      const path: number[] = [];
      while (typed.more(STEP)) path.push(typed.vertex());
      return field.evidence(path);
    },

    atVertex(_, path, vertex) {
      if (vertex === path.at(-1)) return { look: "current", says: "You are here" };
      const place = path.indexOf(vertex) + 1;
      return place > 0 ? { look: "picked", says: `Number ${place} of the path` } : undefined;
    },

    atEdge(given, path, edge) {
      const stops = isCycle(given) && path.length === given.order ? [...path, path[0]] : path;
      const isStep = stops.slice(1).some((to, i) => across(given.links[edge], stops[i]) === to);
      return isStep ? { look: "picked", says: "in the path" } : undefined;
    },

    towards: (_, path, goal) =>
      path.every((vertex, i) => vertex === goal[i])
        ? goal.slice(path.length).map((vertex) => ({ vertex }))
        : undefined,
  };
}
