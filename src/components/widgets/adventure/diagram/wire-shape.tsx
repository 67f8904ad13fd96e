/** A wire. Each kind has its own dashes and its own head. */
import type { Point } from "../../../../math/geometry.ts";
import { INK } from "./inks.ts";
import type { Wire, WireKind } from "./scene.ts";

const STYLES: Record<WireKind, { dashes?: string; head: string; isFilled: boolean }> = {
  connection: { head: "M0 0l-8 -3.6v7.2Z", isFilled: true },
  provides: { dashes: "6 4", head: "M0 0a3 3 0 0 0 -6 0a3 3 0 0 0 6 0", isFilled: true },
  deprives: { dashes: "0.5 4", head: "M-1 -5.5v11h-1v-11Z", isFilled: true },
  requires: { dashes: "8 3.5 0.5 3.5", head: "M-7 -4.5L0 0L-7 4.5", isFilled: false },
};

const PADLOCK = "M-4.5 -1.5h9v7h-9ZM-2.6 -1.5v-2a2.6 2.6 0 0 1 5.2 0v2";

export function trace(points: readonly Point[]): string {
  return `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
}

/** The last few points of a line give the direction of its head. */
function headAt(points: readonly Point[]): string {
  const [x, y] = points[points.length - 1];
  const [fromX, fromY] = points[Math.max(0, points.length - 3)];
  const degrees = (Math.atan2(y - fromY, x - fromX) * 180) / Math.PI;
  return `translate(${x.toFixed(1)} ${y.toFixed(1)}) rotate(${degrees.toFixed(0)})`;
}

export function WireShape({ wire, colour = INK[wire.kind] }: { wire: Wire; colour?: string }) {
  const { kind, points, both, stud, middle, label } = wire;
  const { dashes, head, isFilled } = STYLES[kind];
  const fill = isFilled ? colour : "none";
  const centre = points[Math.floor(points.length / 2)];
  return (
    <g stroke={colour} stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round">
      <path d={trace(points)} fill="none" stroke-dasharray={dashes} />
      <path d={head} transform={headAt(points)} fill={fill} />
      {both && <path d={head} transform={headAt(points.toReversed())} fill={fill} />}
      {stud === "node" && <circle cx={middle[0]} cy={middle[1]} r="4.5" fill={INK.paper} />}
      {stud === "lock" && (
        <g transform={`translate(${middle})`} fill={INK.paper}>
          <circle r="7" stroke="none" />
          <path d={PADLOCK} stroke={INK.requires} />
        </g>
      )}
      {label && (
        <text
          x={centre[0]}
          y={centre[1] + 4}
          fill={colour}
          stroke={INK.paper}
          stroke-width="5"
          paint-order="stroke"
          font-size="12"
          font-weight="700"
        >
          {label}
        </text>
      )}
    </g>
  );
}
