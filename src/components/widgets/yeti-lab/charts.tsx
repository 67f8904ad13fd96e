import * as Plot from "@observablehq/plot";
import { type Estimate, percentage, type Tally } from "../../../math/yeti/simulator/tally.ts";
import { Chart } from "../../kit/chart.tsx";

type Point = Estimate & { readonly x: number };

const winRate = ({ win, games }: Tally) => percentage(win, games);

function band(points: readonly Point[], marker?: "circle"): Plot.Markish[] {
  return [
    Plot.areaY(points, { x: "x", y1: "low", y2: "high", fill: "var(--accent)", fillOpacity: 0.18 }),
    Plot.line(points, { x: "x", y: "value", stroke: "var(--accent)", strokeWidth: 2, marker }),
  ];
}

const FRAME = {
  marginTop: 26,
  marginBottom: 36,
  style: { fontSize: "12px" },
  y: { label: "Games won (%), with 95% interval", grid: true, nice: true, ticks: 4 },
};

export function ConvergenceChart({ history, games }: { history: readonly Tally[]; games: number }) {
  const points = history.map((tally) => ({ x: tally.games, ...winRate(tally) }));
  const x = { label: "Games played", domain: [0, games], ticks: 5 };
  return (
    <Chart
      label="The estimate of the win rate, whose interval narrows as games are played"
      draw={(width) => Plot.plot({ ...FRAME, width, height: 170, x, marks: band(points) })}
    />
  );
}

interface SweepProps {
  readonly label: string;
  readonly values: readonly number[];
  readonly tallies: readonly Tally[];
  readonly best?: number;
  /** The room on the left. The rest is shared equally among the values. */
  readonly margin: number;
}

export function SweepChart({ label, values, tallies, best, margin }: SweepProps) {
  const points = tallies.map((tally, i) => ({ x: values[i], ...winRate(tally) }));
  const x = {
    label,
    domain: [values[0] - 0.5, values[values.length - 1] + 0.5],
    ticks: [...values],
    tickFormat: "d",
  };
  const marks = [
    Plot.ruleX(best === undefined ? [] : [best], {
      stroke: "var(--good)",
      strokeWidth: 14,
      strokeOpacity: 0.2,
    }),
    band(points, "circle"),
  ];
  return (
    <Chart
      label={`The win rate for each number of ${label.toLowerCase()}`}
      draw={(width) =>
        Plot.plot({ ...FRAME, width, height: 190, marginLeft: margin, marginRight: 0, x, marks })
      }
    />
  );
}
