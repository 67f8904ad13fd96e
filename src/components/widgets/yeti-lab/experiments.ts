/** The lab's slow work: proving a deck, a run and a sweep. Each result remembers what it answers. */
import { useState } from "preact/hooks";
import type { DeckFile } from "../../../activities/yeti/setup.ts";
import { type Inputs, preparedFor } from "../../../activities/yeti-lab/index.ts";
import { digest } from "../../../math/hash.ts";
import { sum } from "../../../math/lists.ts";
import type { PairingGraph } from "../../../math/yeti/deck/pairing.ts";
import { FIELDS_TO_WIN } from "../../../math/yeti/rules.ts";
import type { Scenario } from "../../../math/yeti/simulator/simulate.ts";
import { type Progress, progressOf, stepsOf } from "../../../math/yeti/simulator/study.ts";
import type { Sweep, SweepPoint } from "../../../math/yeti/simulator/targets.ts";
import { count, numeral } from "../../../text/words.ts";
import { type JobOptions, useJob } from "../../kit/job.ts";
import { useServices, useTasks } from "../../shell/services.ts";
import type { tasks } from "./index.ts";
import { shareOut } from "./share-out.ts";

export interface Question {
  readonly file: DeckFile;
  readonly scenario: Scenario;
  readonly games: number;
  readonly seed: string;
}

type Work = "run" | "sweep" | "proof";

const SECONDS_TO_PROVE = 300;

const keyOf = ({ file, ...rest }: Question) => digest({ ...rest, deck: digest(file.text) });

/** The controls keep every other number within its limits. */
function problemWith({ mat }: Scenario): string | undefined {
  if (sum(mat) >= FIELDS_TO_WIN) return undefined;
  return `The mat has ${count(sum(mat), "field")}, and a game needs at least ${FIELDS_TO_WIN}. Add more fields.`;
}

export function useExperiments(inputs: Inputs, question: Question, sweep: Sweep) {
  const { file, scenario, games, seed } = question;
  const { announce } = useServices();
  const task = useTasks<typeof tasks>();
  const job = useJob();
  const [latest, setLatest] = useState<{ work: Work; isCancelled?: boolean }>();
  const [proved, setProved] = useState<{ text: string; graph: PairingGraph }>();
  const [latestRun, setRun] = useState<{ key: string; progress: Progress }>();
  const [latestSweep, setSweep] = useState<{ key: string; points: SweepPoint[] }>();

  const key = keyOf(question);
  const sweepKey = keyOf({ ...question, scenario: sweep.vary(scenario, 0) }) + sweep.label;
  const prepared = preparedFor(inputs, file);
  const graph = prepared?.graph ?? (proved?.text === file.text ? proved.graph : undefined);
  const isPrepared =
    prepared &&
    key ===
      keyOf({ file, scenario: prepared.scenario, games: prepared.games, seed: prepared.seed });
  const values = sweep.values.filter((value) => !problemWith(sweep.vary(scenario, value)));

  async function prove(options: JobOptions): Promise<PairingGraph> {
    const found = graph ?? (await task("graph", file, { ...options, seconds: SECONDS_TO_PROVE }));
    setProved({ text: file.text, graph: found });
    return found;
  }

  async function play(
    played: Scenario,
    options: JobOptions,
    found: PairingGraph,
    show: (progress: Progress) => void,
  ) {
    const run = { graph: found, scenario: played, games, seed };
    await shareOut(
      stepsOf(games),
      (batches) => task("study", { run, batches }, { signal: options.signal }),
      (steps) => show(progressOf(steps)),
    );
  }

  async function run(options: JobOptions): Promise<void> {
    await play(scenario, options, await prove(options), (progress) => {
      setRun({ key, progress });
      options.onProgress(`${numeral(progress.study.chosen.games)} of ${numeral(games)} games`);
    });
    announce("The run has finished.");
  }

  async function runSweep(options: JobOptions): Promise<void> {
    const found = await prove(options);
    const points: SweepPoint[] = [];
    for (const [place, value] of values.entries()) {
      options.onProgress(`${sweep.label}: ${value} (${place + 1} of ${values.length})`);
      await play(sweep.vary(scenario, value), options, found, ({ study }) => {
        if (study.chosen.games === games) points[place] = { value, study };
      });
      setSweep({ key: sweepKey, points: [...points] });
    }
    announce("The sweep has finished.");
  }

  function start(work: Work, doing: (options: JobOptions) => Promise<unknown>): void {
    setLatest({ work });
    job.start(doing);
  }

  function cancel(): void {
    const isCancelled = job.busy && latest !== undefined;
    if (isCancelled) announce(`The ${latest.work} was cancelled.`);
    setLatest(isCancelled ? { ...latest, isCancelled } : undefined);
    job.cancel();
  }

  const opening = isPrepared ? prepared.progress : undefined;
  return {
    job: { ...job, cancel },
    cancelled: latest?.isCancelled ? latest.work : undefined,
    problem: problemWith(scenario),
    graph,
    values,
    progress: latestRun?.key === key ? latestRun.progress : opening,
    points: latestSweep?.key === sweepKey ? latestSweep.points : undefined,
    start: {
      run: () => start("run", run),
      sweep: () => start("sweep", runSweep),
      graph: () => start("proof", prove),
    },
  };
}
