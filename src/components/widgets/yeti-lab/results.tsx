import type { Progress } from "../../../math/yeti/simulator/study.ts";
import { estimates } from "../../../math/yeti/simulator/tally.ts";
import {
  checkTargets,
  recommend,
  type Sweep,
  type SweepPoint,
  targetsMet,
} from "../../../math/yeti/simulator/targets.ts";
import { list } from "../../../text/words.ts";
import { Button } from "../../kit/button.tsx";
import { Icon } from "../../kit/icons.tsx";
import { Lazy } from "../../kit/lazy.tsx";

const FIGURES = [
  ["win", "Won", "%"],
  ["stalemate", "Stalemate", "%"],
  ["overrun", "Overrun", "%"],
  ["rounds", "Rounds a game", ""],
  ["pairs", "Pairs a game", ""],
] as const;

/** The width of the table's headings, and so of the margin of the chart above it. */
const HEADING_PIXELS = 52;

const charts = () => import("./charts.tsx");

interface ResultsProps {
  readonly progress: Progress;
  readonly games: number;
  /** Plot is large, so it is fetched only when the reader first asks for something. */
  readonly hasChart: boolean;
  showChart(): void;
}

export function Results({
  progress: { study, history },
  games,
  hasChart,
  showChart,
}: ResultsProps) {
  const found = estimates(study.chosen);
  return (
    <div class="stack">
      <dl class="figures">
        {FIGURES.map(([name, label, unit]) => {
          const { value, low, high } = found[name];
          const places = unit ? 1 : 2;
          return (
            <div key={name}>
              <dt>{label}</dt>
              <dd>
                <strong>{value.toFixed(places) + unit}</strong>{" "}
                <small>±{((high - low) / 2).toFixed(2)}</small>
              </dd>
            </div>
          );
        })}
      </dl>
      {hasChart ? (
        <Lazy load={charts}>
          {({ ConvergenceChart }) => <ConvergenceChart history={history} games={games} />}
        </Lazy>
      ) : (
        <div class="row">
          <Button label="Show how the estimate settled" onClick={showChart} />
        </div>
      )}
      <ul class="targets" aria-label="Design targets">
        {checkTargets(study).map(({ name, aim, found: figure, met, isClose }) => (
          <li key={name} class={met ? "met" : "missed"}>
            <Icon name={met ? "tick" : "warning"} />
            <span>
              <strong>
                {name}: {met ? "met" : "missed"}
                {isClose && ", but too close to be sure"}.
              </strong>{" "}
              {aim} ({figure}).
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}

interface SweepProps {
  readonly sweep: Sweep;
  readonly values: readonly number[];
  readonly points: readonly SweepPoint[];
  adopt(value: number): void;
}

function missedBy({ study }: SweepPoint): string[] {
  return checkTargets(study).flatMap(({ name, met }) => (met ? [] : name));
}

export function SweepResults({ sweep, values, points, adopt }: SweepProps) {
  const isComplete = points.length === values.length;
  const best = isComplete ? recommend(sweep, points) : undefined;
  const tallies = points.map(({ study }) => study.chosen);
  return (
    <div class="stack">
      <Lazy load={charts}>
        {({ SweepChart }) => (
          <SweepChart
            label={sweep.label}
            values={values}
            tallies={tallies}
            best={best && missedBy(best).length === 0 ? best.value : undefined}
            margin={HEADING_PIXELS}
          />
        )}
      </Lazy>
      <table class="sweep">
        <colgroup>
          <col style={{ width: `${HEADING_PIXELS}px` }} />
        </colgroup>
        <tbody>
          <tr>
            <th scope="row">Targets met</th>
            {values.map((value, place) => (
              <td key={value}>
                <span class="unseen">With {value}: </span>
                {place < points.length ? targetsMet(points[place].study) : "…"}
              </td>
            ))}
          </tr>
        </tbody>
      </table>
      {best && <Advice sweep={sweep} best={best} adopt={adopt} />}
      {isComplete && !best && (
        <p class="advice">
          <strong>No value is recommended.</strong> With each, experienced optimal play lost more
          than 15% of its games. Change another rule, and sweep again.
        </p>
      )}
    </div>
  );
}

function Advice({
  sweep,
  best,
  adopt,
}: Pick<SweepProps, "sweep" | "adopt"> & { best: SweepPoint }) {
  const { value, study } = best;
  const missed = missedBy(best);
  const isSound = missed.length === 0;
  return (
    <div class={isSound ? "row advice sound" : "row advice"}>
      <p class="grow">
        <strong>
          {isSound ? "Recommended" : "Best found"}: {value}.
        </strong>{" "}
        {isSound
          ? `Of the values that meet all four targets, it is ${sweep.preference}.`
          : `It misses ${list(missed)}.`}{" "}
        These players won {estimates(study.chosen).win.value.toFixed(1)}% of their games.
      </p>
      <Button label={`Use ${value}`} onClick={() => adopt(value)} />
    </div>
  );
}
