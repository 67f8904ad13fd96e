/** A search by hand. A vertex on the left is tried in each place that keeps degrees and distances. */

import { allDistances } from "../../math/graphs/distances.ts";
import { degrees } from "../../math/graphs/graph.ts";
import { range } from "../../math/lists.ts";
import type { Flaw, Given } from "../kit/certificate/spec.ts";
import { steps } from "../kit/certificate/tools/steps.ts";
import { vertexName } from "../kit/certificate/tools/tool.ts";
import { refuseUnless } from "../kit/moves.ts";
import type { Terms } from "./pairs.ts";

/** A vertex, the places that have failed, and the one that is being tried. */
interface Trial {
  readonly vertex: number;
  readonly failed: readonly number[];
  readonly place?: number;
}

export interface Run {
  /** Worked out when they are first wanted, since most students never try cases. */
  measures(): { degree: number[]; distance: Uint16Array[] };
  readonly trials: readonly Trial[];
  readonly isClosed: boolean;
  /** The vertex that was last found to have no place. */
  readonly last: number;
}

/** The trial that waits for a place. */
export const waitingIn = ({ trials }: Run) => trials.find(({ place }) => place === undefined);

/** The trial whose distances rule a place out. */
function clash(run: Run, vertex: number, place: number): Trial | undefined {
  const { distance } = run.measures();
  return run.trials.find(
    (trial) =>
      trial.place !== undefined && distance[vertex][trial.vertex] !== distance[place][trial.place],
  );
}

export function placesFor(
  { order, split }: Given<Terms>,
  run: Run,
  { vertex, failed }: Trial,
): number[] {
  const { degree } = run.measures();
  const isFit = (place: number) => degree[place] === degree[vertex] && !clash(run, vertex, place);
  return range(order).filter((place) => place >= split && !failed.includes(place) && isFit(place));
}

function tryPlace(given: Given<Terms>, run: Run, place: number): [Run, string] | Flaw {
  const { labels } = given;
  const trial = waitingIn(run);
  refuseUnless(trial, "First tap a vertex on the left.");
  refuseUnless(!trial.failed.includes(place), `You have already tried ${labels[place]}.`);
  const [own, other] = [labels[trial.vertex], labels[place]];
  if (placesFor(given, run, trial).includes(place)) {
    return [
      { ...run, trials: run.trials.with(-1, { ...trial, place }) },
      `The vertex ${own} was tried at ${other}.`,
    ];
  }
  const earlier = clash(run, trial.vertex, place);
  const says = earlier
    ? `The distance from ${own} to ${labels[earlier.vertex]} is not that from ${other} to ${labels[earlier.place ?? 0]}.`
    : `The degrees of ${own} and ${other} differ.`;
  return { says, vertices: [trial.vertex, place] };
}

function close(given: Given<Terms>, run: Run): [Run, string] | Flaw {
  const trial = waitingIn(run);
  refuseUnless(trial, "First tap a vertex on the left.");
  const name = given.labels[trial.vertex];
  const [left] = placesFor(given, run, trial);
  if (left !== undefined)
    return {
      says: `The vertex ${name} could still go to ${given.labels[left]}.`,
      vertices: [left],
    };
  const trials = run.trials.slice(0, -2);
  const parent = run.trials.at(-2);
  if (parent?.place !== undefined)
    trials.push({ vertex: parent.vertex, failed: [...parent.failed, parent.place] });
  return [
    { ...run, trials, isClosed: !parent, last: trial.vertex },
    `The vertex ${name} had no place left.`,
  ];
}

export const placing = steps<"cases", Run, Given<Terms>>("cases", {
  label: "Your steps",
  target: "vertex",
  pattern: "w → y, x !, → z, …",
  start(given) {
    let measures: ReturnType<Run["measures"]> | undefined;
    const measured = () => (measures ??= { degree: degrees(given), distance: allDistances(given) });
    return { measures: measured, trials: [], isClosed: false, last: 0 };
  },

  take(given, run, { vertex }) {
    refuseUnless(!run.isClosed, "Every case is closed.");
    if (vertex === undefined) return close(given, run);
    const name = vertexName(given, vertex);
    if (vertex >= given.split) return tryPlace(given, run, vertex);
    const waiting = waitingIn(run);
    refuseUnless(
      !waiting?.failed.length,
      `First finish with ${given.labels[waiting?.vertex ?? 0]}.`,
    );
    const placed = run.trials.filter((trial) => trial !== waiting);
    refuseUnless(
      placed.every((trial) => trial.vertex !== vertex),
      `The vertex ${name} already has a place.`,
    );
    return [
      { ...run, trials: [...placed, { vertex, failed: [] }] },
      `The vertex ${name} was taken up.`,
    ];
  },

  writeStep({ labels, split }, { vertex }) {
    if (vertex === undefined) return "!";
    return vertex < split ? labels[vertex] : `→ ${labels[vertex]}`;
  },
  readStep({ labels, split }, typed) {
    if (typed.take(/^!/)) return {};
    const isPlace = typed.take(/^(?:-*>|→)/);
    return {
      vertex: isPlace
        ? split + typed.vertex(labels.slice(split))
        : typed.vertex(labels.slice(0, split)),
    };
  },

  instruction({ labels }, run) {
    const waiting = waitingIn(run);
    if (run.isClosed) return "Every case is closed.";
    if (!waiting) return "Tap a vertex on the left, to ask where it could go.";
    return `Tap a place on the right for ${labels[waiting.vertex]}, with the same degree and the same distances to those that are placed.`;
  },
  action: (_, run) => waitingIn(run) && "No place left",
  advise: (_given, _run, { vertex }) =>
    vertex === undefined ? "press “No place left”" : undefined,
  unfinished: (_, { isClosed }) =>
    isClosed ? undefined : "First close the cases that are still open.",

  atVertex({ labels }, run, v) {
    const depth = run.trials.findIndex(({ vertex, place }) => vertex === v || place === v);
    const { vertex, place } = run.trials[depth] ?? {};
    if (place !== undefined)
      return { group: depth, says: `With ${labels[v === place ? vertex : place]}` };
    if (depth >= 0) return { look: "ringed", says: "Waiting for a place" };
    return waitingIn(run)?.failed.includes(v) ? { badge: "✗", says: "Tried" } : undefined;
  },
});
