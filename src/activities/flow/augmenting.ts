/** Ford and Fulkerson's method by hand. The student traces a path with room on it, and says how much. */
import { amountOf, exactAmount, lowestTerms } from "../../math/graphs/amounts.ts";
import { augmented, type Flowing, residualArcs, room } from "../../math/graphs/flow/residual.ts";
import { amountText, linksBetween } from "../../math/graphs/links.ts";
import type { Link } from "../../math/graphs/network.ts";
import { least, weightsOf } from "../../math/graphs/weights.ts";
import { filled } from "../../math/lists.ts";
import type { Flaw, Given } from "../kit/certificate/spec.ts";
import type { Amount } from "../kit/certificate/tools/label.ts";
import { steps } from "../kit/certificate/tools/steps.ts";
import { vertexName } from "../kit/certificate/tools/tool.ts";
import { refuseUnless } from "../kit/moves.ts";
import { carrying, oriented } from "./amounts.ts";

type Problem = Given<{ readonly from: number; readonly to: number }>;

interface Run {
  readonly amounts: readonly (number | string)[];
  /** The path that is being traced. */
  readonly stops: readonly number[];
}

function flowOf(given: Problem, { amounts }: Run): Flowing & { unit: bigint } {
  const { wholes, unit } = weightsOf(given, amounts);
  return { network: given, capacities: wholes, flow: wholes.slice(given.links.length), unit };
}

export function residualLinks(given: Problem, run: Run): Link[] {
  const now = flowOf(given, run);
  return residualArcs(now).map((arc) => ({
    ends: arc.ends,
    arrow: true,
    weight: lowestTerms(arc.room, now.unit),
  }));
}

/** The most that a path can take. */
export function bottleneck(given: Problem, run: Run): { whole: bigint; exact: string } {
  const now = flowOf(given, run);
  const whole = least(run.stops.slice(1).map((v, i) => room(now, run.stops[i], v)));
  return { whole, exact: lowestTerms(whole, now.unit) };
}

function goTo(given: Problem, run: Run, vertex: number): [Run, string] | Flaw {
  const { labels, from, to } = given;
  const name = vertexName(given, vertex);
  const here = run.stops.at(-1);
  if (here === vertex)
    return [{ ...run, stops: run.stops.slice(0, -1) }, `The step to ${name} was taken back.`];
  refuseUnless(here !== to, "First say how much goes along your path.");
  refuseUnless(here !== undefined || vertex === from, `A path starts at ${labels[from]}.`);
  refuseUnless(!run.stops.includes(vertex), `Your path has already been to ${name}.`);
  if (here !== undefined && room(flowOf(given, run), here, vertex) === 0n) {
    const [forward, back] = [linksBetween(given, here, vertex), linksBetween(given, vertex, here)];
    refuseUnless(forward.length + back.length > 0, `No edge joins ${labels[here]} and ${name}.`);
    const cause =
      forward.length > 0
        ? "is full"
        : "runs the other way, and carries nothing that could be sent back";
    return {
      says: `The edge between ${labels[here]} and ${name} ${cause}.`,
      edges: [...forward, ...back],
    };
  }
  return [{ ...run, stops: [...run.stops, vertex] }, `The path is at ${name}.`];
}

function send(given: Problem, run: Run, value: Amount): [Run, string] | Flaw {
  refuseUnless(
    run.stops.at(-1) === given.to,
    `Your path has not reached ${given.labels[given.to]}.`,
  );
  const typed = exactAmount(String(value));
  refuseUnless(typed !== undefined, "An amount is a number such as 3, 2.5 or 1/3.");
  const { whole, exact } = bottleneck(given, run);
  if (typed !== exact) {
    return {
      says: "A path takes as much as the step with least room. Against an arrow, the room is the flow that is there.",
    };
  }
  const now = flowOf(given, run);
  const amounts = augmented(now, run.stops, whole).map((amount) => amountOf(amount, now.unit));
  return [{ amounts, stops: [] }, `The flow grew by ${amountText(exact)}.`];
}

export const pushing = steps<"steps", Run, Problem>("steps", {
  label: "Your paths",
  target: "vertex",
  pattern: "x, y, z = 3, …",
  start: ({ links }) => ({ amounts: filled(links.length, 0), stops: [] }),

  take(given, run, { vertex, value }) {
    if (value === undefined) return goTo(given, run, vertex ?? given.order);
    const arrived: [Run, string] | Flaw =
      vertex === undefined ? [run, ""] : goTo(given, run, vertex);
    return "says" in arrived ? arrived : send(given, arrived[0], value);
  },

  cancels: ({ stops }, { vertex, value }) => value === undefined && vertex === stops.at(-1),

  instruction: ({ labels, from, to }, { stops }) =>
    stops.length === 0
      ? `Tap ${labels[from]} to begin a path to ${labels[to]}. If there is none, choose “Your cut”.`
      : "Tap the next vertex, or the last one again to step back.",
  asking: ({ to }, { stops }) =>
    stops.at(-1) === to ? { label: "How much can go?", mark: {} } : undefined,
  advise: (_given, _run, { value }) => (value ? `send ${amountText(value)}` : undefined),
  otherView: { label: "Residual graph", links: residualLinks },
  picture: (_, { amounts }, shown) => oriented(shown, amounts),

  atVertex(_, { stops }, vertex) {
    const place = stops.indexOf(vertex) + 1;
    return place > 0
      ? { look: "picked", badge: String(place), says: `Number ${place} of the path` }
      : undefined;
  },
  atEdge({ links }, { amounts, stops }, edge) {
    const [u, v] = links[edge].ends.map((end) => stops.indexOf(end));
    const carried = carrying(links[edge], amounts[edge]);
    return u >= 0 && v >= 0 && Math.abs(u - v) === 1
      ? { says: "in the path", ...carried, look: "current" }
      : carried;
  },
});
