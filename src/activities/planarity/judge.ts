/** Checks the evidence for a claim. Nothing here asks the planarity test. */

import { describeFault, faults } from "../../math/graphs/drawing.ts";
import { degrees, describeSize, edgeName } from "../../math/graphs/graph.ts";
import { asKuratowski } from "../../math/graphs/minor.ts";
import { edgeBound } from "../../math/graphs/planarity/edge-bound.ts";
import { faceListFlaw } from "../../math/graphs/planarity/face-list.ts";
import { count } from "../../text/words.ts";
import type { Verdict } from "../activity.ts";
import { open, solved } from "../kit/verdicts.ts";
import { type Claim, type Method, type State, showsSize } from "./state.ts";

export const KURATOWSKI_NAMES = { K5: "K₅", "K3,3": "K₃,₃" } as const;

const JUDGES: Record<Method, (state: State) => Verdict> = {
  drawing: judgeDrawing,
  faces: judgeFaces,
  minor: judgeMinor,
  "edge-bound": judgeEdgeBound,
};

export function judge(state: State): Verdict {
  return state.claim ? JUDGES[state.claim.method](state) : open();
}

/** Whether this claim would be accepted now. */
export function holds(state: State, claim: Claim): boolean {
  return judge({ ...state, claim }).status === "solved";
}

function judgeDrawing({ graph, positions }: State): Verdict {
  const [fault] = faults(graph, positions.drawing);
  if (!fault) return solved("The graph is planar: your drawing has no crossing.");
  return open(`This is not yet a plane drawing: ${describeFault(fault, graph.labels)}.`);
}

function judgeFaces({ graph, faces }: State): Verdict {
  const flaw = faceListFlaw(graph, faces);
  switch (flaw?.kind) {
    case undefined:
      return solved("The graph is planar: your faces fit together into a sphere.");
    case "edge":
      return open(
        `An edge has two sides, but your faces run along ${edgeName(graph.labels, flaw.edge)} ` +
          `${count(flaw.uses, "time")}.${flaw.uses < 2 ? " The outside is a face too." : ""}`,
      );
    case "pinched":
      return open(
        `The faces at ${graph.labels[flaw.vertex]} close up into separate rings. ` +
          "In a drawing they would go round it in one.",
      );
    case "surface":
      return open(
        `These faces make a surface, but not a sphere: Euler’s formula needs ${flaw.needed} ` +
          `of them, and you have ${faces.length}.`,
      );
  }
}

function judgeMinor(state: State): Verdict {
  const { minor } = state;
  const found = asKuratowski(minor);
  if (found) {
    return solved(`The graph is not planar: it has ${KURATOWSKI_NAMES[found.kind]} as a minor.`);
  }
  const vertices = degrees(minor).filter((degree) => degree > 0).length;
  if (vertices === 6 && minor.edges.length === 9) {
    return open(
      "The counts match K₃,₃, but this is another graph. K₃,₃ splits into two sides of three, " +
        "with every edge running between the sides.",
    );
  }
  const yours = showsSize(state)
    ? `This minor has ${describeSize(vertices, minor.edges.length)}.`
    : "This minor is not K₅ or K₃,₃.";
  return open(`${yours} K₅ has 5 vertices and 10 edges, and K₃,₃ has 6 and 9.`);
}

/** A wrong count is never put right, nor singled out, so that guessing is no way to find it. */
function judgeEdgeBound({ minor, history, claim }: State): Verdict {
  const bound = edgeBound(minor);
  if (!bound) return open("The edge bound needs a cycle, and this graph has none.");
  const { vertices, edges, girth, allowed } = bound;
  const given = claim?.counts ?? bound;
  if (given.vertices !== vertices || given.edges !== edges || given.girth !== girth) {
    return open(
      "At least one of your three numbers is wrong. Count again, and look for a shortest cycle.",
    );
  }
  const limit = `a planar graph with ${vertices} vertices and girth ${girth} has at most ${allowed} edges`;
  const subject = history.length > 0 ? "your minor" : "this one";
  if (edges > allowed) {
    return solved(`The graph is not planar: ${limit}, and ${subject} has ${edges}.`);
  }
  return open(
    `Your numbers are right, but settle nothing: ${limit}, and ${subject} has only ${edges}.`,
  );
}
