/** A game as SVG. It needs no style sheet, so it also serves as a figure. */
import { type Game, type Part, samePart } from "../../../../math/adventure/game.ts";
import { partName } from "../../../../math/adventure/wording.ts";
import type { Position } from "../../../../math/adventure/world.ts";
import type { Point } from "../../../../math/geometry.ts";
import { type Box, LABEL_SIZE, labelOf } from "./grid.ts";
import { INK } from "./inks.ts";
import { NodeShape, outline } from "./node-shape.tsx";
import type { Scene, Wire } from "./scene.ts";
import { trace, WireShape } from "./wire-shape.tsx";

/** What a panel wants pointed out. */
export interface Marks {
  /** Arrivals, whose connections are traced. */
  readonly trail?: readonly Position[];
  /** Where the player stands. */
  readonly token?: number;
  /** Nodes that invite a tap. */
  readonly offered?: readonly number[];
  readonly selected?: Part;
  readonly faults?: readonly Part[];
  /** A few characters at a node's shoulder. */
  readonly badges?: ReadonlyMap<number, string>;
}

const TYPE = {
  "text-anchor": "middle",
  "font-size": LABEL_SIZE,
  "font-family": "system-ui, sans-serif",
} as const;

export function viewBox({ corner, size }: Scene): string {
  return [...corner, ...size].map(Math.round).join(" ");
}

function Badge({ at, text, colour }: { at: Point; text: string; colour: string }) {
  const width = Math.max(17, 7 * text.length + 8);
  return (
    <g transform={`translate(${at})`}>
      <rect x={-width / 2} y="-8.5" width={width} height="17" rx="8.5" fill={colour} />
      <text y="4" fill={INK.paper} font-size="11.5" font-weight="700">
        {text}
      </text>
    </g>
  );
}

/** It stands off centre, clear of any arrow from above. */
function pinOn({ centre: [x, y], halfWidth }: Box): string {
  return `translate(${x + Math.max(14, halfWidth - 14)}px, ${y - 11}px)`;
}

function isOnTrail({ kind, part, to, both }: Wire, trail: readonly Position[]): boolean {
  const uses = ({ connection, location }: Position) =>
    connection === part?.index && (both || location === to);
  return kind === "connection" && part !== undefined && trail.some(uses);
}

function MarkedWire({ wire, marks }: { wire: Wire; marks: Marks }) {
  const { trail = [], selected, faults = [] } = marks;
  const is = (other?: Part) => wire.part !== undefined && samePart(other, wire.part);
  const isFaulty = faults.some(is);
  const isTraced = isOnTrail(wire, trail);
  const glow = is(selected) || isTraced ? INK.accent : isFaulty && INK.fault;
  return (
    <g>
      {glow && (
        <path
          d={trace(wire.points)}
          fill="none"
          stroke={glow}
          stroke-width="9"
          stroke-linecap="round"
          opacity="0.25"
        />
      )}
      <WireShape wire={wire} colour={isTraced ? INK.accent : undefined} />
      {isFaulty && <Badge at={wire.points[wire.points.length >> 2]} text="!" colour={INK.fault} />}
    </g>
  );
}

export function Picture({ game, scene, marks = {} }: { game: Game; scene: Scene; marks?: Marks }) {
  const { boxes, wires, origin } = scene;
  const { token, offered = [], selected, badges } = marks;
  const standing = token === undefined ? undefined : boxes[token];
  return (
    <g {...TYPE}>
      {wires.map((wire, index) => (
        <MarkedWire key={index} wire={wire} marks={marks} />
      ))}
      {origin && (
        <g transform={`translate(${origin.centre})`}>
          <NodeShape
            node={{ kind: "location", name: "", start: true, goal: false, exit: "random" }}
            size={origin}
          />
        </g>
      )}
      {game.nodes.map((node, index) => {
        const box = boxes[index];
        const badge = badges?.get(index);
        const isRinged = token === index || samePart(selected, { part: "node", index });
        return (
          <g key={index} transform={`translate(${box.centre})`} data-node={node.name}>
            <title>{partName(game, { part: "node", index })}</title>
            {(isRinged || offered.includes(index)) && (
              <path
                d={outline(node, box, 4)}
                fill="none"
                stroke={INK.accent}
                stroke-width={isRinged ? 3.5 : 1.6}
                stroke-dasharray={isRinged ? undefined : "4 3"}
                stroke-linejoin="round"
              />
            )}
            <NodeShape node={node} size={box} />
            <text y="4.4" fill="currentColor">
              {labelOf(node)}
            </text>
            {badge && (
              <Badge
                at={[box.halfWidth - 2, -box.halfHeight - 1]}
                text={badge}
                colour={INK.accent}
              />
            )}
          </g>
        );
      })}
      {standing && (
        <path
          class="token"
          style={{ transform: pinOn(standing) }}
          d="M0 0C-3 -6 -8 -9 -8 -15a8 8 0 0 1 16 0C8 -9 3 -6 0 0ZM0 -18a3 3 0 0 0 0 6a3 3 0 0 0 0 -6"
          fill={INK.accent}
          stroke={INK.paper}
          stroke-width="1.5"
        />
      )}
    </g>
  );
}
