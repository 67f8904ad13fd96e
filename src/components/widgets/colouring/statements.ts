import type { Method, State } from "../../../activities/colouring/state.ts";

type Argument = Exclude<Method, "colouring">;

/** No small letter stands for a number here, since any of them may be the name of a vertex. */
const STATEMENTS: Record<Argument, string> = {
  vizing: "χ′ ≤ Δ + 1, where Δ is the most edges at any one vertex.",
  degree: "If the largest degree is Δ, then χ ≤ Δ + 1: some colour is always free.",
  brooks:
    "χ ≤ Δ, the largest degree, unless a component is complete with Δ + 1 vertices, or Δ = 2 and a component is an odd cycle.",
  "four-colour":
    "Every planar graph has χ ≤ 4. Drag the vertices until no edges cross, then apply it.",
  clique: "Vertices that are all joined to one another need a colour each. Tap them.",
  "odd-cycle":
    "A cycle of odd length cannot alternate two colours, so χ ≥ 3. Tap its vertices in order.",
  cases: "Assume a number of colours. If every case gets stuck, more are needed.",
};

const FOR_EDGES: Partial<typeof STATEMENTS> = {
  degree: "χ′ ≤ D + 1, where D is the most edges that any one edge meets.",
  brooks:
    "χ′ ≤ D, the most edges that any one edge meets, unless a component of the line graph is complete with D + 1 vertices, or D = 2 and one is an odd cycle.",
  "four-colour":
    "If the line graph is planar, χ′ ≤ 4. Drag its vertices until no edges cross, then apply it.",
  clique: "Edges that all meet one another need a colour each. Tap them.",
  "odd-cycle":
    "An odd ring of edges, each meeting the next, cannot alternate two colours, so χ′ ≥ 3. Tap them in order.",
};

/** What a method says, and how to use it. */
export function statement({ mode }: State, method: Argument): string {
  return (mode === "edge" && FOR_EDGES[method]) || STATEMENTS[method];
}
