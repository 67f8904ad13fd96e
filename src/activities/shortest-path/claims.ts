/** A shortest path with the labels that prove it, or one of the two reasons that there may be none. */

import {
  across,
  exits,
  linksBetween,
  linksOutOf,
  reachable,
  reversed,
} from "../../math/graphs/links.ts";
import { least, weightsOf } from "../../math/graphs/weights.ts";
import { type Claim, claim, type Flaw, type Given } from "../kit/certificate/spec.ts";
import { type Amount, labelVertices } from "../kit/certificate/tools/label.ts";
import { path } from "../kit/certificate/tools/path.ts";
import { pickEdges, pickVertices } from "../kit/certificate/tools/pick.ts";
import { linkName, named, namedLinks } from "../kit/certificate/tools/tool.ts";
import { isNegative } from "../kit/graphs/weighted.ts";
import { settling } from "./dijkstra.ts";

export interface Terms {
  readonly from: number;
  readonly to: number;
  readonly method?: "dijkstra";
}

const ends = ({ labels, from, to }: Given<Terms>) => `from ${labels[from]} to ${labels[to]}`;

function lengthOf(given: Given, lengths: readonly bigint[], stops: readonly number[]): bigint {
  const step = (to: number, i: number) =>
    least(linksBetween(given, stops[i], to).map((link) => lengths[link]));
  return stops.slice(1).reduce((total, to, i) => total + step(to, i), 0n);
}

/** A vertex with no label is infinitely far away. */
function checkShortest(
  given: Given<Terms>,
  stops: readonly number[],
  distances: readonly Amount[],
): Flaw | undefined {
  const { labels, links, from, to } = given;
  if (stops[0] !== from || stops.at(-1) !== to) {
    return { says: `Your path must run ${ends(given)}.`, vertices: [from, to] };
  }
  const { wholes, text } = weightsOf(
    given,
    distances.map((amount) => amount ?? 0),
  );
  const label = distances.map((amount, v) =>
    amount === null ? undefined : wholes[links.length + v],
  );
  if (label[from] !== 0n)
    return { says: `The label of ${labels[from]} must be 0.`, vertices: [from] };

  // A negative cycle from which the end cannot be reached has no labels, and does no harm.
  const leadsOn = links.some(isNegative) ? reachable(reversed(given), to) : undefined;
  for (const [u, leaving] of exits(given).entries()) {
    for (const edge of leaving) {
      const v = across(links[edge], u) ?? u;
      const [near, far] = [label[u], label[v]];
      if (
        near === undefined ||
        (far === undefined ? leadsOn?.has(v) === false : far <= near + wholes[edge])
      )
        continue;
      const state = far === undefined ? "has no label" : `is labelled ${text(far)}`;
      const says = `The vertex ${labels[v]} ${state}, but the edge from ${labels[u]} reaches it in ${text(near + wholes[edge])}.`;
      return { says, vertices: [v], edges: [edge] };
    }
  }
  const length = lengthOf(given, wholes, stops);
  if (label[to] === length) return undefined;
  return {
    says: `Your path has length ${text(length)}, which is not the label of ${labels[to]}.`,
    vertices: [to],
  };
}

function proofFor(given: Given<Terms>, stops: readonly number[]): string[] {
  const isStop = new Set(stops);
  const near = { ...given, links: given.links.filter((link) => isStop.has(link.ends[0])) };
  const { wholes, text } = weightsOf(near);
  const length = text(lengthOf(near, wholes, stops));
  return [
    `The distance ${ends(given)} is ${length}.`,
    `The path ${stops.map((v) => given.labels[v]).join(", ")} has that length.`,
    `Along any edge of a path ${ends(given)}, the label rises by no more than the edge’s length.`,
    `Such a path takes the label from 0 to ${length}, so none is shorter.`,
  ];
}

const route = path("path", "Your path");

export const shortest: Claim<Terms> = claim({
  label: "Here is the shortest",
  asks: ({ labels, from }) =>
    `Trace it. To prove it, label each vertex with its distance from ${labels[from]}.`,
  evidence: [route, labelVertices("distances", "Distances")],
  allowed: ({ method }) => !method,
  check: (given, evidence) => checkShortest(given, evidence.path, evidence.distances),
  proof: (given, evidence) => proofFor(given, evidence.path),
});

export const run: Claim<Terms> = claim({
  label: "Run the algorithm",
  asks: () => "Settle every vertex that can be reached. Then trace your path.",
  evidence: [settling, route],
  allowed: ({ method }) => method !== undefined,
  check: (given, evidence) =>
    checkShortest(given, evidence.path, settling.runOf(given, evidence.steps).distances),
  proof: (given, evidence) => proofFor(given, evidence.path),
});

export const reached: Claim<Terms> = claim({
  label: "There is no path",
  asks: ({ labels, from }) => `Pick ${labels[from]} and every vertex that can be reached from it.`,
  evidence: [pickVertices("reached", "Vertices reached")],
  check(given, { reached }) {
    const { labels, from, to } = given;
    if (!reached.includes(from) || reached.includes(to)) {
      return {
        says: `Your vertices must include ${labels[from]}, and not ${labels[to]}.`,
        vertices: [from, to],
      };
    }
    const [edge] = linksOutOf(given, reached);
    if (edge === undefined) return undefined;
    return { says: `The edge ${linkName(given, edge)} leads on to another vertex.`, edges: [edge] };
  },
  proof: (given, { reached }) => [
    `There is no path ${ends(given)}.`,
    `No edge leads from ${named(given, reached)} to any other vertex.`,
  ],
});

export const cycle: Claim<Terms> = claim({
  label: "A negative cycle is on the way",
  asks: (given) =>
    `Pick the arrows of a cycle of negative length, which a walk ${ends(given)} can go round.`,
  evidence: [pickEdges("cycle", "Your cycle")],
  offered: ({ links }) => links.some(isNegative),
  check(given, { cycle }) {
    const [onward, back] = [reachable(given, given.from), reachable(reversed(given), given.to)];
    const arrows = cycle.map((edge) => given.links[edge]);
    const countAt = (end: number, v: number) =>
      arrows.filter((link) => link.ends[end] === v).length;
    const vertices = arrows.flatMap((link) => link.ends);
    const loose = vertices.find((v) => countAt(0, v) !== countAt(1, v));
    if (loose !== undefined)
      return {
        says: `Your arrows do not form a cycle at ${given.labels[loose]}.`,
        vertices: [loose],
      };
    const astray = vertices.find((v) => !onward.has(v) || !back.has(v));
    if (astray !== undefined)
      return { says: `No walk ${ends(given)} visits ${given.labels[astray]}.`, vertices: [astray] };
    const { total, text } = weightsOf(given);
    return total(cycle) < 0n
      ? undefined
      : { says: `Your cycle has length ${text(total(cycle))}, which is not negative.` };
  },
  proof(given, { cycle }) {
    const { total, text } = weightsOf(given);
    return [
      `There is no shortest walk ${ends(given)}.`,
      `On the way, a walk can go round ${namedLinks(given, cycle)} as often as it likes.`,
      `Each time, it becomes shorter by ${text(-total(cycle))}.`,
    ];
  },
});
