/** A node, about its own centre. Its outline tells its kind, so colour only repeats that. */
import type { GameNode } from "../../../../math/adventure/game.ts";
import { fillColour } from "../../../kit/palette.ts";
import { STACK_DEPTH } from "./grid.ts";
import { INK, wash } from "./inks.ts";

interface Size {
  readonly halfWidth: number;
  readonly halfHeight: number;
}

/** A choice is a diamond, stretched to fit its name. Chance is a square. Objects are round. */
export function outline(node: GameNode, size: Size, grow = 0): string {
  const [w, h] = [size.halfWidth + grow, size.halfHeight + grow];
  if (node.kind === "object") {
    return `M${h - w} ${-h}H${w - h}a${h} ${h} 0 0 1 0 ${2 * h}H${h - w}a${h} ${h} 0 0 1 0 ${-2 * h}Z`;
  }
  if (node.exit === "random") return `M${2 - w} ${-h}H${w - 2}V${h}H${2 - w}Z`;
  const tip = w + 2 + grow * 0.4;
  return `M${-tip} 0L${h - tip} ${-h}H${tip - h}L${tip} 0L${tip - h} ${h}H${h - tip}Z`;
}

function fillOf(node: GameNode): string {
  if (node.kind === "object") return wash(fillColour(0), 38);
  if (node.goal) return wash(fillColour(2), 38);
  return node.start ? wash(fillColour(1), 42) : INK.paper;
}

export function NodeShape({ node, size }: { node: GameNode; size: Size }) {
  const { halfWidth: w, halfHeight: h } = size;
  const shape = outline(node, size);
  const isLocation = node.kind === "location";
  return (
    <g fill={fillOf(node)} stroke="currentColor" stroke-width="1.3" stroke-linejoin="round">
      {!isLocation && node.countable && (
        <path d={shape} transform={`translate(0 ${STACK_DEPTH})`} />
      )}
      <path d={shape} />
      {isLocation && node.goal && <path d={outline(node, size, -3)} fill="none" />}
      {isLocation && node.exit === "random" && (
        <path
          d={`M${6.5 - w} ${4.5 - h}h0M${w - 6.5} ${4.5 - h}h0M${6.5 - w} ${h - 4.5}h0M${w - 6.5} ${h - 4.5}h0`}
          stroke-width="3"
          stroke-linecap="round"
        />
      )}
      {isLocation && node.start && (
        <path d={`M${-w - 4} ${-h - 4}l11 3.5l-7.5 7.5Z`} fill="currentColor" />
      )}
    </g>
  );
}
