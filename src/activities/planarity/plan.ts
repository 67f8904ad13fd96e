/** Moves that finish the proof from where the student stands, keeping as much as can be kept. */
import type { Budget } from "../../math/budget.ts";
import { isPlane } from "../../math/graphs/drawing.ts";
import {
  boundaryWalks,
  type Rotation,
  rotationOf,
  type Walk,
} from "../../math/graphs/embedding.ts";
import { adjacency, type Edge, hasEdge } from "../../math/graphs/graph.ts";
import { type KuratowskiMinor, type Minor, verticesOf } from "../../math/graphs/minor.ts";
import { edgeBound } from "../../math/graphs/planarity/edge-bound.ts";
import { embed, isPlanar } from "../../math/graphs/planarity/is-planar.ts";
import { kuratowskiMinor } from "../../math/graphs/planarity/kuratowski.ts";
import { untangle } from "../../math/graphs/planarity/untangle.ts";
import { breadthFirst } from "../../math/graphs/search.ts";
import { pairs } from "../../math/lists.ts";
import { apply } from "./apply.ts";
import { holds } from "./judge.ts";
import {
  allowed,
  type Claim,
  type Method,
  type Move,
  NON_PLANAR_METHODS,
  type State,
  type Step,
} from "./state.ts";

/** Ends with a claim. Gives nothing if the budget runs out. */
export function plan(state: State, budget: Budget): Move[] | undefined {
  const ready = claimNow(state);
  if (ready) return [ready];
  const embedding = embed(state.graph);
  if (!embedding) return planMinor(state, budget);
  const listsFaces = state.faces.length > 0 || !state.methods.includes("drawing");
  return listsFaces ? planFaces(state, embedding) : planDrawing(state, embedding, budget);
}

/** How many of the steps so far leave a minor that is still not planar. */
export function soundSteps({ minor, history }: State): number {
  return isPlanar(minor) ? history.findLastIndex(({ from }) => !isPlanar(from)) : history.length;
}

function claimNow(state: State, methods = state.methods): Move | undefined {
  return methods.map((method) => claimBy(state, method)).find((claim) => holds(state, claim));
}

function claimBy({ minor }: State, method: Method): Claim {
  const bound = method === "edge-bound" && edgeBound(minor);
  if (!bound) return { type: "claim", method };
  const { vertices, edges, girth } = bound;
  return { type: "claim", method, counts: { vertices, edges, girth } };
}

function planDrawing({ graph, positions }: State, embedding: Rotation, budget: Budget): Move[] {
  const moves = untangle(graph, embedding, positions.drawing, budget).map(
    (placement): Move => ({ type: "move", side: "drawing", ...placement }),
  );
  return [...moves, { type: "claim", method: "drawing" }];
}

function planFaces({ graph, positions: { drawing }, faces }: State, embedding: Rotation): Move[] {
  const missing = boundaryWalks(isPlane(graph, drawing) ? rotationOf(graph, drawing) : embedding);
  const removals: Move[] = [];
  for (const [index, face] of faces.entries()) {
    const match = missing.findIndex((walk) => sameFace(walk, face));
    if (match >= 0) missing.splice(match, 1);
    else removals.unshift({ type: "remove-face", index });
  }
  const additions = missing.map((walk): Move => ({ type: "add-face", walk }));
  return [...removals, ...additions, { type: "claim", method: "faces" }];
}

/** A face may be read from any vertex, in either direction. */
function sameFace(a: Walk, b: Walk): boolean {
  const twiceRound = ` ${[...a, ...a].join(" ")} `;
  const readings = [b, b.toReversed()].map((walk) => ` ${walk.join(" ")} `);
  return a.length === b.length && readings.some((reading) => twiceRound.includes(reading));
}

function planMinor(start: State, budget: Budget): Move[] | undefined {
  const steps = soundSteps(start);
  const moves: Move[] = steps < start.history.length ? [{ type: "restore", steps }] : [];
  let state = moves.reduce(apply, start);
  const goal = kuratowskiMinor(state.minor, budget);
  if (!goal) return undefined;

  // K₅ and K₃,₃ both break the edge bound, so either method holds by the last step.
  const methods = allowed(state, NON_PLANAR_METHODS);
  for (const step of stepsTo(state.minor, goal)) {
    if (claimNow(state, methods)) break;
    moves.push(step);
    state = apply(state, step);
  }
  const claim = claimNow(state, methods);
  return claim && [...moves, claim];
}

/** Deletes the unused vertices, contracts each branch set from its tips in, then thins the edges. */
function stepsTo(minor: Minor, { kind, branchSets }: KuratowskiMinor): Step[] {
  const used = new Set(branchSets.flat());
  const deletions = verticesOf(minor)
    .filter((vertex) => !used.has(vertex))
    .map((vertex): Step => ({ type: "delete-vertex", vertex }));

  const contractions = branchSets.flatMap((set) => {
    const inside = minor.edges.filter((edge) => edge.every((v) => set.includes(v)));
    const { parent } = breadthFirst(adjacency({ order: minor.order, edges: inside }), set[0]);
    return [...parent].reverse().map((edge): Step => ({ type: "contract", edge }));
  });

  const sides = kind === "K3,3" ? [branchSets.slice(0, 3), branchSets.slice(3)] : [];
  const spare = sides
    .flatMap(pairs)
    .filter(([a, b]) => a.some((u) => b.some((v) => hasEdge(minor, [u, v]))))
    .map(([a, b]): Edge => [a[0], b[0]]);
  return [
    ...deletions,
    ...contractions,
    ...spare.map((edge): Step => ({ type: "delete-edge", edge })),
  ];
}
