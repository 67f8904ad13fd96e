/** A matching, picked at once or grown along augmenting paths, together with a bound that it meets. */

import { matchedEdges } from "../../math/graphs/matching/mates.ts";
import { sidesOf } from "../../math/graphs/search.ts";
import { count } from "../../text/words.ts";
import type { Claim, Flaw, Given } from "../kit/certificate/spec.ts";
import { pickEdges } from "../kit/certificate/tools/pick.ts";
import type { Steps } from "../kit/certificate/tools/steps.ts";
import { namedLinks } from "../kit/certificate/tools/tool.ts";
import { flipping } from "./augmenting.ts";
import type { Bound } from "./bounds.ts";

export interface Terms {
  readonly method?: "augmenting";
}

function checkBoth(
  given: Given,
  matching: readonly number[],
  bound: Bound,
  set: readonly number[],
): Flaw | undefined {
  const ends = matching.flatMap((edge) => given.edges[edge]);
  const shared = ends.find((v, i) => ends.indexOf(v) < i);
  if (shared !== undefined) {
    const edges = matching.filter((edge) => given.edges[edge].includes(shared));
    return { says: `Your edges use ${given.labels[shared]} twice.`, vertices: [shared], edges };
  }
  const limit = bound.limit(given, set);
  if ("says" in limit) return limit;
  if (limit.most === matching.length) return undefined;
  return {
    says: `Your matching has ${count(matching.length, "edge")}, but your vertices leave room for ${limit.most}. One or the other can be bettered.`,
  };
}

const picking = pickEdges("matching", "Your matching");

export function largest(bound: Bound, byHand: boolean): Claim<Terms> {
  type Evidence = Readonly<Record<string, readonly number[]>> & { steps?: Steps };
  const parts = (given: Given, evidence: Evidence) => ({
    matching: byHand
      ? matchedEdges(given, flipping.runOf(given, evidence.steps).mates)
      : evidence.matching,
    set: evidence[bound.tool.name],
  });
  return {
    label: bound.label,
    asks: () =>
      `${byHand ? "Enlarge the matching while you can." : "Pick edges that share no vertex."} ${bound.asks}`,
    evidence: [byHand ? flipping : picking, bound.tool],
    allowed: ({ method }) => (method !== undefined) === byHand,
    offered: (given) => (sidesOf(given) !== undefined) === bound.forBipartite,
    check(given, evidence: Evidence) {
      const { matching, set } = parts(given, evidence);
      return checkBoth(given, matching, bound, set);
    },
    proof(given, evidence: Evidence) {
      const { matching, set } = parts(given, evidence);
      const limit = bound.limit(given, set);
      return [
        `The largest matching has ${count(matching.length, "edge")}.`,
        `One such is ${namedLinks(given, matching) || "the empty one"}.`,
        "because" in limit ? limit.because : limit.says,
      ];
    },
  };
}
