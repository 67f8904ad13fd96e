/** Small networks, and every piece of evidence that could be offered for one. */
import fc from "fast-check";
import { expect } from "vitest";
import { pairs, range } from "../../src/math/lists.ts";
import { seededRandom } from "../../src/math/random.ts";
import { ample, begin, finish } from "./playing.ts";

export const subsets = (size) =>
  range(2 ** size).map((bits) => range(size).filter((item) => (bits >> item) & 1));

const labelsFor = (order) => [..."abcdefghijkl"].slice(0, order);

export function networkFrom(order, edges, arrow = false) {
  const links = edges.map(([u, v, weight]) => ({
    ends: [u, v],
    arrow,
    weight: weight?.toString(),
  }));
  return { labels: labelsFor(order), links };
}

/** Every labelled graph on this many vertices. */
export function allGraphs(order) {
  const all = pairs(range(order));
  return subsets(all.length).map((chosen) =>
    networkFrom(
      order,
      chosen.map((edge) => all[edge]),
    ),
  );
}

/** With loops, repeats and many ties. */
export const weighted = (most, weights, arrow) =>
  fc.integer({ min: 2, max: most }).chain((order) => {
    const edge = fc.tuple(fc.nat(order - 1), fc.nat(order - 1), fc.constantFrom(...weights));
    return fc
      .array(edge, { minLength: 1, maxLength: 7, size: "max" })
      .map((edges) => networkFrom(order, edges, arrow));
  });

/** The puzzle's start and its key, once both the key and the solution have been seen to solve it. */
export async function posed(activity, network, options = {}) {
  const start = await begin(activity, { graph: dot(network), ...options });
  const key = activity.report(start.posed.puzzle, ample());
  expect(start.after({ type: "prove", ...key }).verdict.status).toBe("solved");
  expect(finish(start)).toMatchObject({ solved: true, help: start.help });
  const accepts = (evidence) => start.after({ type: "prove", ...evidence }).solved;
  return { start, key, accepts };
}

/** DOT keeps the order of the vertices, whatever the edges. */
export function dot({ labels, links }) {
  const arrows = links.some(({ arrow }) => arrow);
  const lines = links.map(
    ({ ends: [u, v], weight }) =>
      `${labels[u]} ${arrows ? "->" : "--"} ${labels[v]}${weight ? ` [weight="${weight}"]` : ""}`,
  );
  return `${arrows ? "digraph" : "graph"} { ${[...labels, ...lines].join("; ")} }`;
}

/** Plays whichever of the possible marks are not found wrong, at random, and gives the play that results. */
export function wander(start, tool, marksAt, seed, limit = 40) {
  const random = seededRandom(String(seed));
  let play = start;
  for (let step = 0; step < limit; step++) {
    const tried = random.shuffled(marksAt(play)).map((mark) => {
      try {
        return play.after({ type: "mark", tool, ...mark });
      } catch (error) {
        if (error.name !== "RefusedMove") throw error;
        return undefined;
      }
    });
    const next = tried.find((each) => each && !each.help.wrong);
    if (!next) break;
    play = next;
  }
  return play;
}
