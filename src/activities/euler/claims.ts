/** The answers to Euler's question: a trail, or one of the three things that can stand in its way. */
import { surpluses } from "../../math/graphs/euler.ts";
import { degrees } from "../../math/graphs/graph.ts";
import { isDirected } from "../../math/graphs/network.ts";
import { range, sum } from "../../math/lists.ts";
import { count, list } from "../../text/words.ts";
import { type Claim, claim, type Given } from "../kit/certificate/spec.ts";
import { pickVertices } from "../kit/certificate/tools/pick.ts";
import { linkName, named } from "../kit/certificate/tools/tool.ts";
import { verticesAlong, walk } from "../kit/certificate/tools/walk.ts";

export interface Terms {
  readonly closed: boolean;
}

export const aTrail = ({ closed }: Terms) => (closed ? "closed trail" : "trail");
const none = (given: Terms) => `No ${aTrail(given)} uses every edge.`;

export const trail: Claim<Terms> = claim({
  label: "Yes: here it is",
  asks: ({ closed }) =>
    `Walk along every edge once${closed ? ", and finish where you started" : ""}.`,
  evidence: [walk("Your trail")],
  check(given, evidence) {
    const walked = new Set(evidence.trail);
    const edges = range(given.links.length).filter((edge) => !walked.has(edge));
    if (edges.length > 0)
      return { says: `Your trail leaves out ${count(edges.length, "edge")}.`, edges };
    const vertices = verticesAlong(given, evidence);
    const ends = [vertices[0], vertices[vertices.length - 1]];
    if (!given.closed || ends[0] === ends[1]) return undefined;
    const [first, last] = ends.map((v) => given.labels[v]);
    return {
      says: `Your trail starts at ${first} and ends at ${last}, so it is not closed.`,
      vertices: ends,
    };
  },
  proof(given, evidence) {
    const route = verticesAlong(given, evidence).map((v) => given.labels[v]);
    return [
      `There is a ${aTrail(given)} that uses every edge.`,
      `One such trail is ${route.join(", ")}.`,
    ];
  },
});

/** How many vertices of odd degree rule a trail out. */
export const enoughOdd = ({ closed }: Terms) => (closed ? 1 : 3);

export const odd: Claim<Terms> = claim({
  label: "No: odd degrees",
  asks: () => "Pick enough vertices of odd degree to rule it out.",
  evidence: [pickVertices("odd", "Vertices of odd degree")],
  offered: (given) => !isDirected(given),
  check(given, { odd }) {
    const degree = degrees(given);
    const even = odd.find((v) => degree[v] % 2 === 0);
    if (even !== undefined) {
      return {
        says: `The vertex ${given.labels[even]} has degree ${degree[even]}, which is even.`,
        vertices: [even],
      };
    }
    if (odd.length >= enoughOdd(given)) return undefined;
    return { says: "That is not enough, because the two ends of a trail may have odd degree." };
  },
  proof: (given, { odd }) => [
    none(given),
    "A trail uses two edges each time that it passes through a vertex, so a vertex of odd degree must be just one of its two ends.",
    given.closed
      ? `A closed trail has no such end, but the degree is odd at ${named(given, odd)}.`
      : `But at least ${odd.length} vertices have odd degree: ${named(given, odd)}.`,
  ],
});

/** How many times a trail would have to start among these vertices, or else to end among them. */
export function endsNeeded(given: Given, vertices: readonly number[]): number {
  const surplus = surpluses(given);
  const total = (sign: number) => sum(vertices.map((v) => Math.max(0, sign * surplus[v])));
  return Math.max(total(1), total(-1));
}
export const endsAllowed = ({ closed }: Terms) => (closed ? 0 : 1);

export const unbalanced: Claim<Terms> = claim({
  label: "No: arrows in and out",
  asks: () =>
    "Find vertices with more arrows in than out, or more out than in. Pick enough to rule a trail out.",
  evidence: [pickVertices("unbalanced", "Unbalanced vertices")],
  offered: isDirected,
  check(given, { unbalanced }) {
    const surplus = surpluses(given);
    const level = unbalanced.find((v) => surplus[v] === 0);
    if (level !== undefined) {
      return {
        says: `The vertex ${given.labels[level]} has as many arrows in as out.`,
        vertices: [level],
      };
    }
    if (endsNeeded(given, unbalanced) > endsAllowed(given)) return undefined;
    return {
      says: "That is not enough: a trail may start with one more arrow out, and end with one more in.",
    };
  },
  proof(given, { unbalanced }) {
    const surplus = surpluses(given);
    const excess = (v: number) =>
      `${given.labels[v]} has ${Math.abs(surplus[v])} more ${surplus[v] > 0 ? "out than in" : "in than out"}`;
    return [
      none(given),
      given.closed
        ? "A closed trail leaves each vertex as often as it arrives there."
        : "A trail leaves each vertex as often as it arrives, but for one more departure at its start and one more arrival at its end.",
      `But ${list(unbalanced.map(excess))}.`,
    ];
  },
});

/** The edges with no end, one end and both ends among these vertices. */
function byEndsAmong({ edges }: Given, vertices: readonly number[]): number[][] {
  const among = new Set(vertices);
  const ends = edges.map((edge) => edge.filter((v) => among.has(v)).length);
  return range(3).map((wanted) => range(edges.length).filter((edge) => ends[edge] === wanted));
}

export const apart: Claim<Terms> = claim({
  label: "No: separate pieces",
  asks: () =>
    "Pick all the vertices of one piece. No edge may leave it, and both it and the rest must have an edge.",
  evidence: [pickVertices("apart", "One piece")],
  check(given, { apart }) {
    const [outside, across, inside] = byEndsAmong(given, apart);
    if (across.length > 0) {
      return {
        says: `The edge ${linkName(given, across[0])} joins your piece to the rest.`,
        edges: [across[0]],
      };
    }
    if (inside.length === 0)
      return { says: "Your piece has no edge, so a trail need not visit it." };
    return outside.length > 0 ? undefined : { says: "Every edge is in your piece." };
  },
  proof(given, { apart }) {
    const [outside, , inside] = byEndsAmong(given, apart).map(([edge = 0]) =>
      linkName(given, edge),
    );
    return [
      none(given),
      `No edge joins ${named(given, apart)} to any other vertex.`,
      `So no trail can use both ${inside} and ${outside}.`,
    ];
  },
});
