import { type Game, type GameNode, location } from "../../../../math/adventure/game.ts";
import type { Point } from "../../../../math/geometry.ts";
import { NodeShape } from "./node-shape.tsx";
import type { WireKind } from "./scene.ts";
import { WireShape } from "./wire-shape.tsx";

const NODES: readonly GameNode[] = [
  location("start", { start: true }),
  location("goal", { goal: true }),
  location("choice"),
  location("random", { exit: "random" }),
  { kind: "object", name: "countable", countable: true },
  { kind: "object", name: "uncountable", countable: false },
];

const KINDS: readonly WireKind[] = ["connection", "provides", "deprives", "requires"];
const SAMPLE: readonly Point[] = [
  [2, 0],
  [30, 0],
];
const SPACING = {
  display: "inline-flex",
  alignItems: "center",
  gap: "0.3em",
  marginInline: "0.4em",
};

function isShown({ nodes }: Game, sample: GameNode): boolean {
  return nodes.some((node) =>
    node.kind === "object"
      ? sample.kind === "object" && sample.countable === node.countable
      : sample.kind === "location" && sample.exit === node.exit,
  );
}

function isUsed({ links, connections }: Game, kind: WireKind): boolean {
  if (kind === "connection" || links.some((link) => link.kind === kind)) return true;
  return kind === "requires" && connections.some(({ requires }) => requires.length > 0);
}

/** The shapes that this game uses. Its few styles are inline, for the sake of the printed figure. */
export function Legend({ game }: { game: Game }) {
  return (
    <div
      class="legend"
      aria-hidden="true"
      style={{ marginTop: "0.4em", fontSize: "0.8em", textAlign: "center" }}
    >
      {NODES.filter((node) => isShown(game, node)).map((node) => (
        <span key={node.name} style={SPACING}>
          <svg aria-hidden="true" viewBox="-25 -21 50 42" width="1.9em" height="1.6em">
            <NodeShape
              node={node}
              size={{ halfWidth: 19, halfHeight: node.kind === "object" ? 12 : 16 }}
            />
          </svg>
          {node.name}
        </span>
      ))}
      <br />
      {KINDS.filter((kind) => isUsed(game, kind)).map((kind) => (
        <span key={kind} style={SPACING}>
          <svg aria-hidden="true" viewBox="0 -12 32 24" width="2.1em" height="1.6em">
            <WireShape wire={{ kind, to: 0, points: SAMPLE, middle: SAMPLE[0] }} />
          </svg>
          {kind}
        </span>
      ))}
    </div>
  );
}
