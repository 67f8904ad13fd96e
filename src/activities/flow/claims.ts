/** A flow and a cut of the same size, each of which proves that the other is the best. */

import { surpluses } from "../../math/graphs/flow/residual.ts";
import { linksOutOf } from "../../math/graphs/links.ts";
import { weightsOf } from "../../math/graphs/weights.ts";
import { type Claim, claim, type Flaw, type Given } from "../kit/certificate/spec.ts";
import type { Amount } from "../kit/certificate/tools/label.ts";
import { pickVertices } from "../kit/certificate/tools/pick.ts";
import { linkName, named, namedLinks } from "../kit/certificate/tools/tool.ts";
import { flowing } from "./amounts.ts";
import { pushing } from "./augmenting.ts";

export interface Terms {
  readonly from: number;
  readonly to: number;
  readonly method?: "augmenting";
}

/** An edge with no amount carries nothing. */
function checkBoth(
  given: Given<Terms>,
  amounts: readonly Amount[],
  cut: readonly number[],
): Flaw | undefined {
  const { labels, links, from, to } = given;
  const { wholes, total, text } = weightsOf(
    given,
    amounts.map((amount) => amount ?? 0),
  );
  const flow = wholes.slice(links.length);
  for (const [edge, { arrow }] of links.entries()) {
    const subject = `The edge ${linkName(given, edge)}`;
    if (arrow && flow[edge] < 0n)
      return { says: `${subject} cannot carry anything against its arrow.`, edges: [edge] };
    if (flow[edge] > wholes[edge] || -flow[edge] > wholes[edge]) {
      return { says: `${subject} can carry only ${text(wholes[edge])}.`, edges: [edge] };
    }
  }
  const surplus = surpluses(given, flow);
  const leak = surplus.findIndex((amount, v) => amount !== 0n && v !== from && v !== to);
  if (leak >= 0) {
    const excess =
      surplus[leak] > 0n
        ? `${text(surplus[leak])} more goes out than comes in`
        : `${text(-surplus[leak])} more comes in than goes out`;
    return { says: `At ${labels[leak]}, ${excess}.`, vertices: [leak] };
  }
  if (!cut.includes(from) || cut.includes(to)) {
    return {
      says: `Your cut must include ${labels[from]}, and not ${labels[to]}.`,
      vertices: [from, to],
    };
  }
  const edges = linksOutOf(given, cut);
  if (total(edges) === surplus[from]) return undefined;
  return {
    says: `Your flow carries ${text(surplus[from])}, but your cut lets ${text(total(edges))} through. One of them can be bettered.`,
    edges,
  };
}

function proofFor(given: Given<Terms>, cut: readonly number[]): string[] {
  const { labels, from, to } = given;
  const { total, text } = weightsOf(given);
  const edges = linksOutOf(given, cut);
  const value = text(total(edges));
  return [
    `The largest flow from ${labels[from]} to ${labels[to]} is ${value}.`,
    "Your flow carries that much, within every capacity and with no leak.",
    edges.length === 0
      ? `No edge leads out of ${named(given, cut)}, so no flow carries more.`
      : `Any flow must leave ${named(given, cut)} by ${namedLinks(given, edges)}, which can carry only ${value} in all.`,
  ];
}

const side: ReturnType<typeof pickVertices<"cut">> = {
  ...pickVertices("cut", "Your cut"),
  instruction: () => "Tap the vertices on the source’s side. The edges that leave them will glow.",
  atEdge: (board, cut, edge) =>
    linksOutOf({ ...board, links: [board.links[edge]] }, cut).length > 0
      ? { look: "beside", says: "cut" }
      : undefined,
};

export const largest: Claim<Terms> = claim({
  label: "Here is the largest",
  asks: () => "Give each edge its flow. Then pick a cut that lets no more through.",
  evidence: [flowing, side],
  allowed: ({ method }) => !method,
  check: (given, { flow, cut }) => checkBoth(given, flow, cut),
  proof: (given, { cut }) => proofFor(given, cut),
});

export const run: Claim<Terms> = claim({
  label: "Run the algorithm",
  asks: () => "Fill paths until none is left. Then pick a cut.",
  evidence: [pushing, side],
  allowed: ({ method }) => method !== undefined,
  check: (given, evidence) =>
    checkBoth(given, pushing.runOf(given, evidence.steps).amounts, evidence.cut),
  proof: (given, { cut }) => proofFor(given, cut),
});
