/** A walk that uses no edge twice. Where it gets stuck, a detour can be spliced into it. */

import * as v from "valibot";
import { across, exits, linksBetween } from "../../../../math/graphs/links.ts";
import { RefusedMove } from "../../../activity.ts";
import { vertexSchema } from "../../graphs/moves.ts";
import { refuseUnless } from "../../moves.ts";
import { EDGES } from "./things.ts";
import { type Board, linkName, type Mark, refuseRepeats, type Tool, vertexName } from "./tool.ts";
import { STEP, Typed } from "./typed.ts";

export interface Walked {
  readonly start: number | null;
  /** Edges, in order. */
  readonly trail: readonly number[];
}

interface Work extends Walked {
  /** While a detour is open: the vertex that it left, and the edges that wait there for its return. */
  readonly detour?: { readonly from: number; readonly rest: readonly number[] };
}

const BLANK: Work = { start: null, trail: [] };

/** The vertices of a walk, in order. It refuses edges that do not follow on. */
export function verticesAlong(board: Board, { start, trail }: Walked): number[] {
  if (start === null) return [];
  const vertices = [start];
  for (const edge of trail) {
    const here = vertices[vertices.length - 1];
    const next = across(board.links[edge], here);
    if (next === undefined) {
      throw new RefusedMove(
        `The edge ${linkName(board, edge)} does not lead on from ${board.labels[here]}.`,
      );
    }
    vertices.push(next);
  }
  return vertices;
}

/** Where the walk stands, and the unused edges that leave each vertex. */
function survey(board: Board, work: Work) {
  const vertices = verticesAlong(board, work);
  const used = new Set([...work.trail, ...(work.detour?.rest ?? [])]);
  const free = exits(board).map((edges) => edges.filter((edge) => !used.has(edge)));
  const head = vertices[vertices.length - 1];
  const isStuck = work.trail.length > 0 && free[head].length === 0;
  const turnings = isStuck && !work.detour ? vertices.filter((v) => free[v].length > 0) : [];
  return { vertices, used, free, head, isStuck, turnings };
}

function follow(board: Board, work: Work, edge: number): [Work, string] {
  const name = linkName(board, edge);
  const { start, trail, detour } = work;
  if (start === null) {
    const { arrow, ends } = board.links[edge];
    refuseUnless(arrow, "First tap the vertex where you want to start.");
    return follow(board, { start: ends[0], trail }, edge);
  }
  if (edge === trail.at(-1) && !(detour && survey(board, work).head === detour.from)) {
    return [{ ...work, trail: trail.slice(0, -1) }, `The step along ${name} was taken back.`];
  }
  refuseUnless(!survey(board, work).used.has(edge), `You have already used the edge ${name}.`);
  const longer = { ...work, trail: [...trail, edge] };
  const { head, isStuck, used } = survey(board, longer);
  const there = board.labels[head];
  if (head === detour?.from) {
    const whole = { start, trail: [...longer.trail, ...detour.rest] };
    return [whole, `The detour came back to ${there}, and was spliced into the trail.`];
  }
  const early = isStuck && used.size < board.links.length ? ", and is stuck there" : "";
  return [longer, `The trail went on to ${there}${early}.`];
}

function goTo(board: Board, work: Work, vertex: number): [Work, string] {
  const name = vertexName(board, vertex);
  const started: [Work, string] = [{ start: vertex, trail: [] }, `The trail starts at ${name}.`];
  if (work.start === null) return started;
  const { vertices, free, head, turnings } = survey(board, work);
  const edge = free[head].find((exit) => across(board.links[exit], head) === vertex);
  if (edge !== undefined) return follow(board, work, edge);

  if (work.detour?.from === vertex && head === vertex) {
    const whole = { start: work.start, trail: [...work.trail, ...work.detour.rest] };
    return [whole, `The detour from ${name} was given up.`];
  }
  if (work.trail.length === 0 && !work.detour) {
    return vertex === head ? [BLANK, `The start was taken off ${name}.`] : started;
  }
  refuseUnless(
    turnings.includes(vertex),
    `No unused edge leads from ${board.labels[head]} to ${name}.`,
  );
  const cut = vertices.indexOf(vertex);
  const detour = { from: vertex, rest: work.trail.slice(cut) };
  return [{ ...work, trail: work.trail.slice(0, cut), detour }, `A detour began at ${name}.`];
}

function mark(board: Board, work: Work, { vertex, to, edge }: Mark): [Work, string] {
  if (vertex === undefined) return follow(board, work, edge ?? board.links.length);
  if (to === undefined) return goTo(board, work, vertex);
  const isThere = work.start !== null && survey(board, work).head === vertex;
  return goTo(board, isThere ? work : goTo(board, work, vertex)[0], to);
}

function instruction(board: Board, work: Work): string {
  if (work.start === null) return "Tap the vertex where you want to start.";
  const { head, turnings, isStuck, used } = survey(board, work);
  if (used.size === board.links.length && !work.detour) return "Every edge is used.";
  if (turnings.length > 0) {
    return "You are stuck. Tap a vertex of your trail that has an unused edge, to take a detour from it.";
  }
  if (isStuck && work.detour) {
    return `The detour cannot get back to ${board.labels[work.detour.from]}. Clear the trail, and think about where one could start and end.`;
  }
  if (isStuck) return "You are stuck. Undo some steps, or start again.";
  const aim = work.detour ? ` Bring the detour back to ${board.labels[work.detour.from]}.` : "";
  return `You are at ${board.labels[head]}. Tap the next edge or vertex.${aim}`;
}

/** The trail and, after a gap, what waits for a detour to come back. */
function write(board: Board, work: Work): string {
  const { trail, detour } = work;
  const after = detour && namesAlong(board, { start: detour.from, trail: detour.rest }, trail);
  const words = [...namesAlong(board, work, []), ...(after ? ["…", ...after] : [])];
  return words.join(board.labels.some((label) => /\W/.test(label)) ? ", " : " ");
}

/** An edge is numbered only where reading would otherwise take one of its twins. */
function namesAlong(board: Board, walked: Walked, earlier: readonly number[]): string[] {
  const vertices = verticesAlong(board, walked);
  return vertices.map((vertex, i) => {
    const twins = i === 0 ? [] : linksBetween(board, vertices[i - 1], vertex);
    const used = [...earlier, ...walked.trail.slice(0, i - 1)];
    const edge = walked.trail[i - 1];
    return edge === twins.find((twin) => !used.includes(twin))
      ? board.labels[vertex]
      : `${board.labels[vertex]} #${twins.indexOf(edge) + 1}`;
  });
}

function read(board: Board, text: string): Walked {
  const typed = new Typed(text, board.labels);
  if (!typed.more(STEP)) return BLANK;
  const start = typed.vertex();
  const trail: number[] = [];
  let here = start;
  while (typed.more(STEP)) {
    const isGap = typed.take(/^…[\s,]*/) !== undefined;
    const next = typed.vertex();
    // A vertex may be named again after a gap, or where edges are given as in “ab bd dc”.
    if (next === here && (isGap || linksBetween(board, here, here).length === 0)) continue;
    trail.push(typed.edgeBetween(board, [here, next], trail));
    here = next;
  }
  return { start, trail };
}

export function walk(label: string): Tool<Walked, Work> {
  return {
    name: "trail",
    label,
    instruction,
    target: "either",
    pattern: "x y z …",
    fields: {
      start: v.nullable(vertexSchema),
      trail: v.pipe(v.array(EDGES.schema), v.maxLength(EDGES.most)),
    },
    blank: () => BLANK,
    mark,
    write,
    read,
    evidence: ({ start, trail }) => ({ start, trail }),

    lay(board, { start, trail }) {
      refuseUnless(start !== null || trail.length === 0, "A trail needs a start.");
      if (start !== null) vertexName(board, start);
      refuseRepeats(trail, (edge) => `the edge ${linkName(board, edge)}`);
      verticesAlong(board, { start, trail });
      return { start, trail };
    },

    unfinished(board, work) {
      if (!work.detour) return undefined;
      if (survey(board, work).isStuck) return instruction(board, work);
      return `First bring your detour back to ${board.labels[work.detour.from]}.`;
    },

    atVertex(board, work, vertex) {
      const isHead = verticesAlong(board, work).at(-1) === vertex;
      const badge =
        vertex === work.detour?.from ? "return" : vertex === work.start ? "start" : undefined;
      if (isHead) return { look: "current", badge, says: "You are here" };
      return badge && { badge, says: badge === "start" ? "The start" : "The detour ends here" };
    },

    atEdge(_, { trail, detour }, edge) {
      const step = trail.indexOf(edge) + 1;
      if (step > 0) return { look: "picked", badge: String(step), says: `step ${step}` };
      return detour?.rest.includes(edge) ? { look: "waiting", says: "used" } : undefined;
    },

    towards(_, { start, trail, detour }, goal) {
      const isOnTheWay = start === goal.start && trail.every((edge, i) => edge === goal.trail[i]);
      if (goal.start === null || detour || (start !== null && !isOnTheWay)) return undefined;
      const steps = goal.trail.slice(trail.length).map((edge) => ({ edge }));
      return start === null ? [{ vertex: goal.start }, ...steps] : steps;
    },

    onward(board, work) {
      if (work.start === null) return undefined;
      const { free, head, turnings } = survey(board, work);
      if (free[head].length > 0) return { edge: free[head][0] };
      return turnings.length > 0 ? { vertex: turnings[0] } : undefined;
    },
  };
}
