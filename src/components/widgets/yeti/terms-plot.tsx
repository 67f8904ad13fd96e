import * as Plot from "@observablehq/plot";
import { range } from "../../../math/lists.ts";
import { middle } from "../../../math/series/numeric/interval.ts";
import type { Series } from "../../../math/series/series.ts";
import { Chart } from "../../kit/chart.tsx";

interface Props {
  readonly a: Series;
  readonly b: Series;
  /** The n at which aₙ ≤ bₙ fails. */
  readonly broken?: number;
}

const POINTS = 24;

/** The first few n, or a spread of them that reaches past the one at fault. */
function sampled(from: number, broken = 0): number[] {
  const last = Math.max(from + 5, Math.ceil(1.3 * broken));
  const spread = range(POINTS + 1).map((i) => Math.round(from + ((last - from) * i) / POINTS));
  return [...new Set([...spread, Math.max(from, broken)])].sort((x, y) => x - y);
}

export function TermsPlot({ a, b, broken }: Props) {
  const ns = sampled(Math.max(a.from, b.from), broken);
  const [first, second] = [a, b].map((series) =>
    ns
      .map((n) => ({ n, term: middle(series.at(n) ?? [0, 0]) }))
      .filter(({ term }) => term > 1e-300 && term < 1e300),
  );
  const curve = (terms: typeof first, colour: string, strokeDasharray?: string) =>
    Plot.line(terms, { x: "n", y: "term", stroke: colour, strokeDasharray, marker: "dot" });
  const draw = (width: number) =>
    Plot.plot({
      width,
      height: 104,
      marginTop: 8,
      marginBottom: 20,
      marginLeft: 42,
      marginRight: 12,
      x: {
        label: null,
        ticks: 4,
        tickFormat: "~s",
        interval: ns.length < POINTS ? 1 : undefined,
        type: "linear",
      },
      y: { label: null, type: "log", ticks: 3, tickSize: 0, tickFormat: "~g" },
      marks: [
        Plot.ruleX(broken === undefined ? [] : [broken], {
          stroke: "var(--bad)",
          strokeWidth: 12,
          strokeOpacity: 0.18,
        }),
        curve(second, "var(--accent)", "4 3"),
        curve(first, "var(--bad)"),
      ],
    });
  return (
    <div class="terms">
      <Chart label="Both terms against n, on a logarithmic scale" draw={draw} />
      <small>
        <span class="problem">― aₙ</span> <span class="second">- - bₙ</span> against n, log scale
      </small>
    </div>
  );
}
