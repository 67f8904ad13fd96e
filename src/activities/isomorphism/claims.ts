/** An isomorphism, an invariant that differs, or a search through every case. */
import { hasEdge } from "../../math/graphs/graph.ts";
import { INVARIANTS, type Invariant } from "../../math/graphs/isomorphism/invariants.ts";
import { range } from "../../math/lists.ts";
import { type Claim, claim, type Given } from "../kit/certificate/spec.ts";
import { pair } from "../kit/certificate/tools/pair.ts";
import { choice, numbers } from "../kit/certificate/tools/stated.ts";
import { linkName, named } from "../kit/certificate/tools/tool.ts";
import { bothGraphs, type Terms } from "./pairs.ts";
import { placing } from "./placing.ts";

const allows = (method: Terms["methods"][number]) => (terms: Terms) =>
  terms.methods.includes(method);

export const map: Claim<Terms> = claim({
  label: "Yes: here is the map",
  asks: () => "Pair the vertices, so that each edge lies on an edge.",
  evidence: [pair("map", "Your map", ({ split }: Given<Terms>) => split)],
  allowed: allows("map"),
  check(given, { map }) {
    const { order, split, labels, edges } = given;
    const image = map.map((place) => (place === null ? -1 : split + place));
    const vertices = range(order).filter((v) => (v < split ? image[v] < 0 : !image.includes(v)));
    if (vertices.length > 0)
      return { says: `You have not paired ${named(given, vertices)}.`, vertices };

    const partner = (v: number) => (v < split ? image[v] : image.indexOf(v));
    const edge = edges.findIndex(([u, v]) => !hasEdge(given, [partner(u), partner(v)]));
    if (edge < 0) return undefined;
    const partners = edges[edge].map(partner);
    const says = `There is an edge ${linkName(given, edge)}, but none between their partners, ${labels[partners[0]]} and ${labels[partners[1]]}.`;
    return { says, edges: [edge], vertices: partners };
  },
  proof: ({ labels, split }, { map }) => [
    "The graphs are isomorphic.",
    `The map ${map.map((place, v) => `${labels[v]} → ${labels[split + (place ?? 0)]}`).join(", ")} is a bijection.`,
    "Two vertices are joined exactly when their partners are.",
  ],
});

const WORDS: Readonly<Record<Invariant, string>> = {
  vertices: "Number of vertices",
  edges: "Number of edges",
  degrees: "List of degrees",
  components: "Number of components",
  triangles: "Number of triangles",
  girth: "Length of a shortest cycle",
  "odd-cycle": "Length of a shortest odd cycle",
};

const written = (values: readonly number[] | null) =>
  values?.toSorted((a, b) => b - a).join(", ") || "none";

export const invariant: Claim<Terms> = claim({
  label: "No: an invariant",
  asks: () =>
    "Choose what differs, and work it out for each graph. Write “none” if there is no such cycle.",
  evidence: [
    choice("invariant", "What differs", WORDS),
    numbers("first", "On the left"),
    numbers("second", "On the right"),
  ],
  allowed: allows("invariant"),
  check(given, evidence) {
    const name = evidence.invariant ?? "degrees";
    const stated = [evidence.first, evidence.second].map(written);
    const side = bothGraphs(given).findIndex(
      (graph, i) => written(INVARIANTS[name](graph)) !== stated[i],
    );
    if (side >= 0)
      return {
        says: `On the ${side === 0 ? "left" : "right"}, the ${WORDS[name].toLowerCase()} is not ${stated[side]}.`,
      };
    return stated[0] === stated[1]
      ? { says: "That is right, but it is the same for both graphs, so it proves nothing." }
      : undefined;
  },
  proof: (_, { invariant, first, second }) => [
    "The graphs are not isomorphic.",
    `An isomorphism would keep the ${WORDS[invariant ?? "degrees"].toLowerCase()}.`,
    `But that is ${written(first)} on the left, and ${written(second)} on the right.`,
  ],
});

export const cases: Claim<Terms> = claim({
  label: "No: by cases",
  asks: () => "Try every place for a vertex, and show that each fails.",
  evidence: [placing],
  allowed: allows("cases"),
  check: (given, evidence) =>
    placing.runOf(given, evidence.cases).isClosed ? undefined : { says: "A case is still open." },
  proof: (given, evidence) => [
    "The graphs are not isomorphic.",
    "An isomorphism keeps degrees and distances.",
    `You tried every place that this allows for ${given.labels[placing.runOf(given, evidence.cases).last]}, and each left some vertex with nowhere to go.`,
  ],
});
