/** How the evidence for a claim, and any flaw in it, looks on the board. */
import type { AnyTool, Flaw, Spec } from "../../../activities/kit/certificate/spec.ts";
import { givenOf, type State } from "../../../activities/kit/certificate/state.ts";
import type { Marking } from "../../../activities/kit/certificate/tools/tool.ts";
import type { DrawnNetwork } from "../../../math/graphs/network.ts";
import type { LinkLook, NetworkLooks } from "../graph/links.tsx";
import type { VertexLook } from "../graph/picture.tsx";
import { fillColour } from "../palette.ts";

const ACCENT = "var(--accent, #0b62a4)";
const FLAW = "var(--bad, #b8430a)";

/** The first tool of a claim picks in blue, like its edges, and the second in amber. */
const PICKED = [fillColour(1), fillColour(0)];

function vertexLook({ look, badge, group }: Marking, tool: number): VertexLook {
  if (group !== undefined) return { fill: fillColour(group), badge };
  if (look === "ringed") return { ringed: true, glow: ACCENT };
  if (look === "beside") return { fill: PICKED[(tool + 1) % PICKED.length] };
  return {
    ...(look && { fill: PICKED[tool % PICKED.length], ringed: true }),
    ...(badge && { badge }),
  };
}

const LINES: Partial<Record<NonNullable<Marking["look"]>, LinkLook>> = {
  picked: { weight: 2.2 },
  current: { weight: 2.2, glow: fillColour(0) },
  waiting: { dashed: true, weight: 1.4 },
  beside: { glow: fillColour(0), stroke: undefined },
  out: { dashed: true, faded: true, stroke: undefined },
};

function linkLook({ look, badge }: Marking): LinkLook {
  const line = { stroke: ACCENT, ...(look && LINES[look]), badge };
  return Object.fromEntries(Object.entries(line).filter(([, value]) => value !== undefined));
}

/** The network as these tools leave it. */
export function pictureOf(spec: Spec, tools: readonly AnyTool[], state: State): DrawnNetwork {
  const given = givenOf(state);
  const plain = { ...state.network, positions: state.positions };
  return tools.reduce(
    (shown, tool) => tool.picture?.(given, state.work[tool.name], shown) ?? shown,
    spec.picture?.(given, plain) ?? plain,
  );
}

export function evidenceLooks(tools: readonly AnyTool[], state: State, flaw?: Flaw): NetworkLooks {
  const given = givenOf(state);

  function merged<Look>(
    at: "atVertex" | "atEdge",
    thing: number,
    lookOf: (marking: Marking, tool: number) => Look,
    flawed: Look | undefined,
  ): Look {
    const markings = tools.map((tool) => tool[at]?.(given, state.work[tool.name], thing));
    const looks = markings.map((marking, tool) => marking && lookOf(marking, tool));
    const says = [...markings.map((marking) => marking?.says), flawed && "at fault"];
    return Object.assign({}, ...looks, flawed, { says: says.filter(Boolean).join(", ") });
  }

  return {
    vertexLook: (v) =>
      merged("atVertex", v, vertexLook, flaw?.vertices?.includes(v) ? { glow: FLAW } : undefined),
    linkLook: (e) =>
      merged("atEdge", e, linkLook, flaw?.edges?.includes(e) ? { glow: FLAW } : undefined),
  };
}
