/** What a student has solved, their hand-in, and their settings. */

import type { ComponentChildren } from "preact";
import type { Syllabus } from "../../../activities/coursework/set-work.ts";
import { count } from "../../../text/words.ts";
import { Icon } from "../../kit/icons.tsx";
import type { Tool, ToolProps } from "../mount.tsx";
import { useProgress } from "../standing.ts";
import { HandIn } from "./hand-in.tsx";
import styles from "./progress.css";
import { isDone, type Progress, type Report } from "./progress.ts";
import { Settings } from "./settings.tsx";

function View({ syllabus }: ToolProps) {
  const progress = useProgress(syllabus);
  const pages = syllabus.pages.filter(({ exercises }) => exercises.length > 0);
  const { exercises } = progress;
  return (
    <>
      <div class="card">
        <h2>
          {progress.solvedIn(exercises)} of {count(exercises.length, "exercise")} solved
        </h2>
        {pages.map((page) => (
          <Page key={page.page} page={page} progress={progress} />
        ))}
        <Elsewhere progress={progress} />
      </div>
      <HandIn progress={progress} />
      <Settings progress={progress} />
    </>
  );
}

function Page({
  page: { page, title, exercises },
  progress,
}: {
  page: Syllabus["pages"][number];
  progress: Progress;
}) {
  const solved = progress.solvedIn(exercises);
  return (
    <details class="page">
      <summary>
        <span>{title}</span> <progress aria-hidden="true" value={solved} max={exercises.length} />{" "}
        <small>
          {solved} of {exercises.length}
        </small>
      </summary>
      <ul>
        {exercises.map((exercise, index) => {
          const { id } = exercise.options;
          return (
            <Line key={exercise.name} report={progress.reportOf(exercise)}>
              <a href={progress.addressOf(page) + (id ? `#${encodeURIComponent(id)}` : "")}>
                {index + 1}. {exercise.task}
              </a>
            </Line>
          );
        })}
      </ul>
    </details>
  );
}

function Line({ report, children }: { report: Report; children: ComponentChildren }) {
  const { standing, mark, help } = report;
  const details = help && [
    `mark ${Math.round(100 * mark)}%`,
    help.hints > 0 && count(help.hints, "hint"),
    help.wrong && count(help.wrong, "wrong answer"),
    help.revealed && "solution shown",
  ];
  return (
    <li class={isDone(report) ? "solved" : undefined}>
      <Icon name={isDone(report) ? "tick" : "next"} />
      {children}
      <small>
        {standing === "practised" ? "a new one solved" : standing}
        {details && <span>{details.filter(Boolean).join(", ")}</span>}
      </small>
    </li>
  );
}

function Elsewhere({ progress }: { progress: Progress }) {
  const { elsewhere } = progress;
  if (elsewhere.length === 0) return null;
  return (
    <details class="page" open>
      <summary>
        <span>Work on other pages</span>
      </summary>
      <small>
        It goes in your hand-in too. If its own page does not show it, choose More there, then Save
        a hand-in, then Restore from a hand-in.
      </small>
      <ul>
        {elsewhere.map((saves) => {
          const { page, exercise } = saves.place;
          return (
            <Line key={`${page} ${exercise}`} report={progress.reportAt(saves)}>
              <span class="address">
                {exercise}, {page.startsWith("embed/") ? "in an embedded widget" : `at ${page}`}
              </span>
            </Line>
          );
        })}
      </ul>
    </details>
  );
}

export default { View, styles: [styles] } satisfies Tool;
