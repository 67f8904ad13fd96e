/** Chains against an antichain, antichains against a chain, and a linear extension. */
import type { Edge } from "../../math/graphs/graph.ts";
import { closure } from "../../math/graphs/orders/order.ts";
import { pairs, range } from "../../math/lists.ts";
import { count } from "../../text/words.ts";
import { type Claim, claim, type Flaw, type Given } from "../kit/certificate/spec.ts";
import { group } from "../kit/certificate/tools/group.ts";
import { listVertices, pickVertices } from "../kit/certificate/tools/pick.ts";
import { named } from "../kit/certificate/tools/tool.ts";

export const MODES = ["width", "height", "extension"] as const;

export interface Terms {
  readonly mode: (typeof MODES)[number];
}

type Shape = "chain" | "antichain";

function checkShape(
  given: Given,
  shape: Shape,
  sets: readonly (readonly number[])[],
): Flaw | undefined {
  const above = closure(given);
  const isComparable = ([u, v]: Edge) => above[u].has(v) || above[v].has(u);
  const vertices = sets.flatMap(pairs).find((two) => isComparable(two) !== (shape === "chain"));
  if (!vertices) return undefined;
  const [low, high] = (above[vertices[0]].has(vertices[1]) ? vertices : vertices.toReversed()).map(
    (v) => given.labels[v],
  );
  const says =
    shape === "chain"
      ? `Neither of ${named(given, vertices)} is below the other, so they cannot share a chain.`
      : `The element ${low} is below ${high}, so they cannot share an antichain.`;
  return { says, vertices };
}

function checkAll(given: Given, listed: readonly number[], subject: string): Flaw | undefined {
  const vertices = range(given.order).filter((v) => !listed.includes(v));
  return vertices.length > 0
    ? { says: `${subject} out ${named(given, vertices)}.`, vertices }
    : undefined;
}

/** A set of one shape meets each set of the other at most once. So if the numbers agree, both are the best. */
function duality(mode: Terms["mode"], many: Shape, one: Shape): Claim<Terms> {
  const parts = (evidence: object) => ({
    sets: Reflect.get(evidence, `${many}s`) as readonly (readonly number[])[],
    set: Reflect.get(evidence, one) as readonly number[],
  });
  const article = one === "chain" ? "a" : "an";
  const picking = pickVertices(one, `Your ${one}`);
  return {
    label: "Here they are",
    asks: () =>
      `Put every element into one of a few ${many}s. Then pick ${article} ${one} with one element for each.`,
    evidence: [
      group(`${many}s`, `Your ${many}s`),
      {
        ...picking,
        atVertex: (_, set: readonly number[], v) =>
          set.includes(v) ? { look: "ringed", says: "picked" } : undefined,
      },
    ],
    allowed: (terms) => terms.mode === mode,
    check(given, evidence) {
      const { sets, set } = parts(evidence);
      const flaw =
        checkShape(given, many, sets) ??
        checkAll(given, sets.flat(), `Your ${many}s leave`) ??
        checkShape(given, one, [set]);
      if (flaw || sets.length === set.length) return flaw;
      return {
        says: `You have ${count(sets.length, many)}, but your ${one} has ${count(set.length, "element")}. One or the other can be bettered.`,
      };
    },
    proof(given, evidence) {
      const { set } = parts(evidence);
      return [
        `The ${mode} is ${set.length}.`,
        `Your ${count(set.length, many)} hold every element, and ${article} ${one} has at most one from each.`,
        `The ${one} {${set.map((v) => given.labels[v]).join(", ")}} has that many. So no ${one} is larger, and no fewer ${many}s will do.`,
      ];
    },
  };
}

export const width = duality("width", "chain", "antichain");
export const height = duality("height", "antichain", "chain");

export const extension: Claim<Terms> = claim({
  label: "Here it is",
  asks: () => "List every element, each after all that are below it.",
  evidence: [listVertices("extension", "Your list")],
  allowed: ({ mode }) => mode === "extension",
  check(given, { extension }) {
    const missing = checkAll(given, extension, "Your list leaves");
    const vertices = given.edges.find(([u, v]) => extension.indexOf(u) > extension.indexOf(v));
    if (missing || !vertices) return missing;
    const [low, high] = vertices.map((v) => given.labels[v]);
    return { says: `The element ${low} is below ${high}, so it must come first.`, vertices };
  },
  proof: ({ labels }, { extension }) => [
    "That is a linear extension.",
    `In the list ${extension.map((v) => labels[v]).join(", ")}, no element comes before one that is below it.`,
  ],
});
