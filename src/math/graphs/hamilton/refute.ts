/** An exhaustive search for a Hamilton cycle, in steps that a person can follow. */
import type { Budget } from "../../budget.ts";
import { leastBy, range } from "../../lists.ts";
import { adjacency } from "../graph.ts";
import { type Case, edgesAt, type Finding, findings, type Tour, using } from "./cases.ts";

/** A vertex at which there is something to see, or an edge on which to split into two cases. */
export type Step = { readonly vertex: number } | { readonly edge: number };

/** With no more edges than this, each split is tried out before one is chosen. */
const FEW_EDGES = 40;

/** The ways for a case to end, with the easiest to see first. */
const ENDINGS: readonly Finding[] = ["complete", "stranded", "short", "apart"];

/** Settles each of these cases, the last first. It gives a cycle or path if one of them holds any. */
export function settleCases(
  tour: Tour,
  cases: readonly Case[],
  budget: Budget,
): { steps: Step[] } | { visits: number[] } | undefined {
  const waiting = [...cases];
  const steps: Step[] = [];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { known, taken, finding } = forcedFrom(tour, next);
    if (!budget.spend(tour.edges.length * (1 + taken.length))) return undefined;
    if (finding === "complete") return { visits: visitsIn(tour, known) };
    steps.push(...taken.map((vertex) => ({ vertex })));
    if (finding) continue;
    const edge = edgeToSplit(tour, known);
    steps.push({ edge });
    waiting.push(...halves(tour, known, edge));
  }
  return { steps };
}

function halves(tour: Tour, known: Case, edge: number): Case[] {
  return [known.with(edge, "unused"), using(tour, known, [edge])];
}

/** Follows forced edges until none is left, or the case ends. */
function forcedFrom(tour: Tour, start: Case): { known: Case; taken: number[]; finding?: Finding } {
  const taken: number[] = [];
  for (let known = start; ; ) {
    const found = findings(tour, known);
    const finding = ENDINGS.find((ending) => found.includes(ending));
    if (finding) return { known, taken: [...taken, found.indexOf(finding)], finding };
    const forced = found.indexOf("forced");
    if (forced < 0) return { known, taken };
    taken.push(forced);
    known = using(tour, known, edgesAt(tour, known, forced, "open"));
  }
}

function edgeToSplit(tour: Tour, known: Case): number {
  const open = range(tour.graph.edges.length).filter((edge) => known[edge] === "open");
  const choicesAt = (v: number) =>
    edgesAt(tour, known, v, "open").length - 2 * edgesAt(tour, known, v, "used").length;
  const tightness = (edge: number) => Math.min(...tour.edges[edge].map(choicesAt));

  function workLeft(edge: number): number {
    const outcomes = halves(tour, known, edge).map((half) => forcedFrom(tour, half));
    const undecided = ({ known: after }: { known: Case }) =>
      after.filter((use) => use === "open").length;
    const [a, b] = outcomes.map(
      (each) => each.taken.length + (each.finding ? 0 : undecided(each) * undecided(each)),
    );
    return a + b;
  }
  return leastBy(open, tour.edges.length <= FEW_EDGES ? workLeft : tightness) ?? open[0];
}

function visitsIn({ order, edges, graph }: Tour, known: Case): number[] {
  const neighbours = adjacency({ order, edges: edges.filter((_, edge) => known[edge] === "used") });
  const visits = [order - 1, neighbours[order - 1][0]];
  while (visits.length < order) {
    const [before, here] = visits.slice(-2);
    visits.push(neighbours[here][neighbours[here][0] === before ? 1 : 0]);
  }
  return visits.filter((v) => v < graph.order);
}
