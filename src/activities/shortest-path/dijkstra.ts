/** Dijkstra's algorithm by hand. The student settles each vertex, and then gives each neighbour's label. */
import { amountOf, exactAmount } from "../../math/graphs/amounts.ts";
import { amountText, linksBetween } from "../../math/graphs/links.ts";
import { least, weightsOf } from "../../math/graphs/weights.ts";
import { filled, range } from "../../math/lists.ts";
import type { Flaw, Given } from "../kit/certificate/spec.ts";
import type { Amount } from "../kit/certificate/tools/label.ts";
import { steps } from "../kit/certificate/tools/steps.ts";
import { vertexName } from "../kit/certificate/tools/tool.ts";
import { refuseUnless } from "../kit/moves.ts";

type Problem = Given<{ readonly from: number }>;

interface Run {
  readonly distances: readonly Amount[];
  readonly settled: readonly number[];
  /** The neighbours of the latest vertex whose labels are still to be given. */
  readonly pending: readonly number[];
  /** A row of the table for each vertex before the latest. */
  readonly rows: readonly (readonly string[])[];
}

/** The labels and the lengths, on one scale. */
function scaled(given: Problem, { distances }: Run) {
  const { wholes, unit } = weightsOf(
    given,
    distances.map((amount) => amount ?? 0),
  );
  return { unit, lengths: wholes, label: wholes.slice(given.links.length) };
}

/** The labelled vertices that are not settled, nearest first. */
export function frontier(given: Problem, run: Run): number[] {
  const { label } = scaled(given, run);
  const open = range(given.order).filter(
    (v) => run.distances[v] !== null && !run.settled.includes(v),
  );
  return open.sort((u, v) => Number(label[u] > label[v]) - Number(label[u] < label[v]));
}

/** The label of a neighbour, once the latest vertex has been tried as a way to it. */
export function improved(given: Problem, run: Run, vertex: number): number | string {
  const { unit, lengths, label } = scaled(given, run);
  const latest = run.settled[run.settled.length - 1];
  const offers = linksBetween(given, latest, vertex).map((link) => label[latest] + lengths[link]);
  return amountOf(
    least(run.distances[vertex] === null ? offers : [...offers, label[vertex]]),
    unit,
  );
}

const written = (amount: Amount) => (amount === null ? "∞" : amountText(amount));

function latestRow({ labels }: Problem, { distances, settled, pending }: Run): string[] {
  const cells = distances.map((amount, v) => {
    if (pending.includes(v)) return "?";
    return settled.slice(0, -1).includes(v) ? "" : written(amount);
  });
  return [labels[settled[settled.length - 1]] ?? "", ...cells];
}

function settle(given: Problem, run: Run, vertex: number): [Run, string] | Flaw {
  const name = given.labels[vertex];
  refuseUnless(!run.settled.includes(vertex), `The vertex ${name} is already settled.`);
  const [nearest] = frontier(given, run);
  refuseUnless(nearest !== undefined, `The vertex ${name} has no label, so it cannot be settled.`);
  if (run.distances[vertex] !== run.distances[nearest]) {
    const says = `The vertex ${given.labels[nearest]} has a smaller label than ${name}, and is not settled yet.`;
    return { says, vertices: [nearest, vertex] };
  }
  const settled = [...run.settled, vertex];
  const isPending = (v: number) =>
    !settled.includes(v) && linksBetween(given, vertex, v).length > 0;
  const rows = run.settled.length > 0 ? [...run.rows, latestRow(given, run)] : [];
  return [
    { ...run, settled, rows, pending: range(given.order).filter(isPending) },
    `The vertex ${name} was settled.`,
  ];
}

function relabel(given: Problem, run: Run, vertex: number, value: Amount): [Run, string] | Flaw {
  const name = given.labels[vertex];
  refuseUnless(run.pending.includes(vertex), `The label of ${name} cannot change at this step.`);
  const typed = exactAmount(String(value));
  refuseUnless(typed !== undefined, "A label is a number such as 3, 2.5 or 1/3.");
  const right = improved(given, run, vertex);
  if (typed !== String(right)) {
    const latest = run.settled[run.settled.length - 1];
    const says = `Add the edge’s length to the label of ${given.labels[latest]}. The vertex ${name} takes that or its old label, whichever is smaller.`;
    return { says, vertices: [vertex], edges: linksBetween(given, latest, vertex) };
  }
  const next = {
    ...run,
    distances: run.distances.with(vertex, right),
    pending: run.pending.filter((v) => v !== vertex),
  };
  return [next, `The label of ${name} is now ${amountText(right)}.`];
}

export const settling = steps<"steps", Run, Problem>("steps", {
  label: "The run",
  target: "vertex",
  pattern: "x, y = 3, z = 5, y, …",
  start: ({ order, from }) => ({
    distances: filled<Amount>(order, null).with(from, 0),
    settled: [],
    pending: [],
    rows: [],
  }),

  take(given, run, { vertex = given.order, value }) {
    vertexName(given, vertex);
    if (value !== undefined) return relabel(given, run, vertex, value);
    refuseUnless(
      run.pending.length === 0,
      `First give the label of ${given.labels[run.pending[0]]}.`,
    );
    return settle(given, run, vertex);
  },

  instruction: (given, run) =>
    frontier(given, run).length > 0
      ? "Tap the vertex to settle next."
      : "The run is over. Now choose “Your path”.",
  asking: ({ labels }, { pending: [vertex] }) =>
    vertex === undefined
      ? undefined
      : { label: `Label of ${labels[vertex]} now`, mark: { vertex } },
  unfinished: (given, run) =>
    run.pending.length + frontier(given, run).length > 0
      ? "First settle every vertex that has a label."
      : undefined,
  table: (given, run) => [["Settled", ...given.labels], ...run.rows, latestRow(given, run)],

  atVertex(_, { distances, settled }, vertex) {
    const badge = written(distances[vertex]);
    if (settled.includes(vertex)) return { look: "picked", badge, says: `Settled at ${badge}` };
    return distances[vertex] === null ? undefined : { badge, says: `Labelled ${badge}` };
  },
});
