import type { Budget } from "../../math/budget.ts";
import { adjacency } from "../../math/graphs/graph.ts";
import { isPlanar } from "../../math/graphs/planarity/is-planar.ts";
import { list } from "../../text/words.ts";
import type { Hint } from "../activity.ts";
import { instruction, walkName } from "./describe.ts";
import { plan, soundSteps } from "./plan.ts";
import type { Move, State, Step } from "./state.ts";

export function hint(state: State, name: string, budget: Budget): Hint<Move> {
  if (name === "track") return { text: onTrack(state) };
  const [move] = plan(state, budget) ?? [];
  if (!move) return { text: "The search ran out of time before it found a way on." };
  const where = whereToLook(state, move);
  if (name === "where") return where;
  const destination = move.type === "move" ? " to the marked spot" : "";
  return { text: `${instruction(state, move)}${destination}.`, focus: where.focus, move };
}

function onTrack(state: State): string {
  const { graph, history } = state;
  if (isPlanar(graph)) {
    return history.length > 0
      ? "No minor will work, because this graph is planar. Prove that instead."
      : "This graph is planar, so it can be drawn with no crossing.";
  }
  const sound = soundSteps(state);
  if (sound < history.length) return mistake(state, sound);
  return history.length > 0
    ? "Yes. Your minor is still not planar, so a K₅ or a K₃,₃ is in there."
    : "This graph is not planar, so no drawing will work. Look inside it for a reason.";
}

function mistake(state: State, index: number): string {
  const { step } = state.history[index];
  const noun = step.type === "contract" ? "contraction" : "deletion";
  if (index === state.history.length - 1) return `Your last ${noun} made it planar. Take it back.`;
  return `Step ${index + 1} made it planar: “${instruction(state, step)}”. Go back to before that.`;
}

function whereToLook(state: State, move: Move): Hint<Move> {
  const { labels } = state.graph;
  switch (move.type) {
    case "claim":
      return { text: "You already have enough for a proof. Which claim fits?" };
    case "restore":
      return { text: mistake(state, move.steps) };
    case "move":
      return { text: `Try a new place for ${labels[move.vertex]}.`, focus: [move.vertex] };
    case "add-face": {
      const corner = move.walk.slice(0, 3);
      return { text: `A face that you lack begins ${walkName(labels, corner)}.`, focus: corner };
    }
    case "remove-face": {
      const face = state.faces[move.index];
      const text = `The drawing behind these hints has no face ${walkName(labels, face)}, though another might.`;
      return { text, focus: face };
    }
    case "arrange":
      return { text: "Try another layout." };
    default:
      return nearStep(state, move);
  }
}

function nearStep({ graph: { labels }, minor }: State, step: Step): Hint<Move> {
  const vertex = step.type === "delete-vertex" ? step.vertex : step.edge[0];
  const around = adjacency(minor)[vertex];
  const look = `Look at ${labels[vertex]}`;
  if (around.length < 3) {
    const text = `${look}. It has degree ${around.length}, and every vertex of K₅ or K₃,₃ has at least 3.`;
    return { text, focus: [vertex] };
  }
  const question = step.type === "contract" ? "Could it merge with one?" : "Is all of that needed?";
  return {
    text: `${look} and its edges to ${list(around.map((v) => labels[v]))}. ${question}`,
    focus: [vertex],
  };
}
