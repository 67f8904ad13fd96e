import { useMemo, useState } from "preact/hooks";
import type { State } from "../../../../activities/adventure/state.ts";
import type { Analysis } from "../../../../math/adventure/analyse.ts";
import type { Route } from "../../../../math/adventure/world.ts";
import { JobStatus } from "../../../kit/job-status.tsx";
import { StepSlider } from "../../../kit/step-slider.tsx";
import { Board } from "../diagram/board.tsx";
import type { PanelProps } from "../view.tsx";
import { routeMarks, Whereabouts } from "../whereabouts.tsx";
import { evidenceFor } from "./evidence.ts";
import { Findings, type Topic } from "./findings.tsx";
import { useAnalysis } from "./use-analysis.ts";

function mostPressing({ faults, winnable, alwaysWinnable }: Analysis): Topic {
  if (faults.length > 0) return "structure";
  return winnable && alwaysWinnable === false ? "fair" : "winnable";
}

export function Panel({ state, asGraph }: PanelProps) {
  const { analysis, job } = useAnalysis(state.game);
  const [chosen, choose] = useState<Topic>();
  const topic = chosen ?? mostPressing(analysis);
  const evidence = useMemo(() => evidenceFor(topic, state, analysis), [topic, state, analysis]);
  const { text, items = [], route, marks } = evidence;
  const [replay, setReplay] = useState<{ route: Route; length: number }>();
  const shown = route && replay?.route === route ? route.slice(0, replay.length) : route;

  return (
    <>
      <Board game={state.game} asGraph={asGraph} marks={shown ? routeMarks(state, shown) : marks} />
      <Findings analysis={analysis} busy={job.busy} topic={topic} choose={choose} />
      <JobStatus job={job} />
      <div class="evidence" hidden={job.busy}>
        <p role="status">{text}</p>
        {items.length > 0 && (
          <details key={topic} open={topic === "structure"}>
            <summary>{topic === "structure" ? "The faults" : "The choices, one by one"}</summary>
            <ul>
              {items.map((item) => (
                <li key={item}>{item}</li>
              ))}
            </ul>
          </details>
        )}
      </div>
      {route && shown && (
        <Replay
          state={state}
          route={route}
          length={shown.length}
          show={(length) => setReplay({ route, length })}
        />
      )}
    </>
  );
}

interface ReplayProps {
  readonly state: State;
  readonly route: Route;
  readonly length: number;
  show(length: number): void;
}

function Replay({ state, route, length, show }: ReplayProps) {
  return (
    <div class="replay">
      <p role="status">
        <small>
          {length} of {route.length}.
        </small>{" "}
        <Whereabouts state={state} position={route[length - 1]} />
      </p>
      <StepSlider label="Place on the route" step={length} steps={route.length} goTo={show} />
    </div>
  );
}
