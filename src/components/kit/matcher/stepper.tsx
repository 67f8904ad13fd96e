/** A program's run on one element, a step at a time. */

import { useEffect, useState } from "preact/hooks";
import type { State } from "../../../activities/kit/matcher/state.ts";
import { sizeVariables } from "../../../math/bijections/family.ts";
import type { Trace } from "../../../math/language/trace.ts";
import { useTasks } from "../../shell/services.ts";
import { useJob } from "../job.ts";
import { JobStatus } from "../job-status.tsx";
import { StepSlider } from "../step-slider.tsx";
import type { Example } from "./examples.ts";
import { Arrow, Specimen } from "./specimen.tsx";
import type { traceTask } from "./tasks.ts";

/** Runs the program in the worker whenever it or the example changes. */
export function useRun(source: string | undefined, example: Example) {
  const run = useTasks<typeof traceTask>();
  const job = useJob();
  const [trace, setTrace] = useState<Trace>();
  const [at, goTo] = useState(0);

  useEffect(() => {
    setTrace(undefined);
    goTo(0);
    const inputs = { x: example.element, ...sizeVariables(example.size) };
    if (source === undefined) job.cancel();
    else job.start(async (options) => setTrace(await run("trace", { source, inputs }, options)));
  }, [source, example]);

  return { job, trace, at, goTo, example, step: trace?.steps[at] };
}

interface Props {
  readonly run: ReturnType<typeof useRun>;
  readonly state: State;
}

/** The example, and what the program makes of it. */
export function RunResult({ run, state, large = false }: Props & { large?: boolean }) {
  const { job, trace, example } = run;
  const look = { n: example.size.n, scale: large ? 1.6 : 1.1 };
  return (
    <>
      <div class={large ? "mapping centred" : "mapping"}>
        <Specimen side="from" family={state.from} element={example.element} {...look} />
        <Arrow />
        {trace?.output !== undefined && (
          <Specimen side="to" family={state.to} element={trace.output} {...look} />
        )}
      </div>
      {trace?.fault && <p class="problem">{trace.fault.message}</p>}
      <JobStatus job={job} />
    </>
  );
}

export function Stepper({ run, state }: Props) {
  const { trace, at, goTo, step } = run;
  const { steps = [], cut = false } = trace ?? {};
  const before = new Map(steps[at - 1]?.variables);
  return (
    <>
      <RunResult run={run} state={state} />
      {step && (
        <>
          <StepSlider label="Step" step={at + 1} steps={steps.length} goTo={(to) => goTo(to - 1)} />
          <p role="status">
            <b>
              Step {at + 1} of {cut && "the first "}
              {steps.length}
            </b>
            , line {step.line}
            {step.calls > 0 && `, ${step.calls} deep in calls`}. {step.note}
          </p>
          <dl class="variables">
            {step.variables.flatMap(([name, value]) => [
              <dt key={name}>{name}</dt>,
              <dd
                key={`${name}=`}
                class={at > 0 && before.get(name) !== value ? "changed" : undefined}
              >
                {value}
              </dd>,
            ])}
          </dl>
        </>
      )}
    </>
  );
}
