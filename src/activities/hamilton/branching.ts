/** A proof by cases. A tap on a vertex says that something follows there, and a tap on an edge splits the case. */
import {
  type Case,
  edgesAt,
  findings,
  openCase,
  type Tour,
  tourOf,
  using,
} from "../../math/graphs/hamilton/cases.ts";
import { list } from "../../text/words.ts";
import type { Flaw, Given } from "../kit/certificate/spec.ts";
import { steps } from "../kit/certificate/tools/steps.ts";
import { linkName, namedLinks, vertexName } from "../kit/certificate/tools/tool.ts";
import { refuseUnless } from "../kit/moves.ts";

type Problem = Given<{ readonly closed: boolean }>;

interface Branch {
  readonly known: Case;
  /** Such as "with a–b". */
  readonly assumed: readonly string[];
}

interface Run {
  readonly tour: Tour;
  /** The cases that are not closed. The last is on the board. */
  readonly open: readonly Branch[];
  /** How each of the others was closed. */
  readonly ends: readonly string[];
}

function split(given: Problem, run: Run, { known, assumed }: Branch, edge: number): [Run, string] {
  const name = linkName(given, edge);
  refuseUnless(known[edge] === "open", `In this case, ${name} is already settled.`);
  const halves = [
    { known: known.with(edge, "unused"), assumed: [...assumed, `without ${name}`] },
    { known: using(run.tour, known, [edge]), assumed: [...assumed, `with ${name}`] },
  ];
  return [
    { ...run, open: [...run.open.slice(0, -1), ...halves] },
    `The case was split in two. In the first, ${name} is used.`,
  ];
}

function follow(
  given: Problem,
  run: Run,
  { known, assumed }: Branch,
  vertex: number,
): [Run, string] | Flaw {
  const name = vertexName(given, vertex);
  const finding = findings(run.tour, known)[vertex];
  const others = run.open.slice(0, -1);
  const choices = edgesAt(run.tour, known, vertex, "open");
  if (finding === "complete")
    return { says: "This is no dead end: the edges that are used visit every vertex." };
  if (!finding) {
    refuseUnless(choices.length > 0, `The edges at ${name} are already settled.`);
    return {
      says: `Nothing follows at ${name} yet, since there is still a choice there.`,
      vertices: [vertex],
    };
  }
  if (finding === "forced") {
    const open = [...others, { known: using(run.tour, known, choices), assumed }];
    const real = choices.filter((edge) => edge < given.links.length);
    const outcomes = [
      real.length > 0 ? `${namedLinks(given, real)} must be used` : [],
      real.length < choices.length ? "the path must end there" : [],
    ];
    return [{ ...run, open }, `There was no choice at ${name}, so ${list(outcomes.flat())}.`];
  }
  const cause = {
    stranded: `${name} has too few edges left`,
    short: `a cycle through ${name} closes too soon`,
    apart: "the edges that are left are not connected",
  }[finding];
  const end = `${assumed.length > 0 ? `In the case ${list(assumed)},` : "Then"} ${cause}.`;
  return [
    { ...run, open: others, ends: [...run.ends, end] },
    `That was a dead end, since ${cause}.`,
  ];
}

export const branching = steps<"cases", Run, Problem>("cases", {
  label: "Your steps",
  target: "either",
  pattern: "x-y, z, …",
  start(given) {
    const tour = tourOf(given, given.closed);
    return { tour, open: [{ known: openCase(tour), assumed: [] }], ends: [] };
  },

  take(given, run, { vertex, edge }) {
    const branch = run.open.at(-1);
    refuseUnless(branch, "Every case is closed.");
    return edge === undefined
      ? follow(given, run, branch, vertex ?? given.order)
      : split(given, run, branch, edge);
  },

  instruction(_, { open }) {
    const assumed = open.at(-1)?.assumed;
    if (!assumed) return "Every case is closed.";
    const heading = assumed.length > 0 ? `The case ${list(assumed)} (${open.length} open). ` : "";
    return `${heading}Tap a vertex that has no choice left or is a dead end. If there is none, tap an edge to try both with it and without.`;
  },
  unfinished: (_, { open }) =>
    open.length > 0
      ? `First close ${open.length > 1 ? `the ${open.length} cases that are` : "the case that is"} still open.`
      : undefined,

  atEdge(_, { open }, edge) {
    const use = open.at(-1)?.known[edge];
    if (use === "used") return { look: "picked", says: "used" };
    return use === "unused" ? { look: "out", says: "not used" } : undefined;
  },
  atVertex: ({ links }, { open }, vertex) =>
    open.at(-1)?.known[links.length + vertex] === "used"
      ? { badge: "end", says: "An end of the path" }
      : undefined,
});
