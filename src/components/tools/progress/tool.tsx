/** What a student has solved, their hand-in, and their settings. */

import type { Syllabus } from "../../../activities/coursework/set-work.ts";
import { count } from "../../../math/words.ts";
import { Icon } from "../../parts/icons.tsx";
import type { Tool, ToolProps } from "../mount.tsx";
import { useProgress } from "../standing.ts";
import { HandIn } from "./hand-in.tsx";
import styles from "./progress.css";
import type { Progress } from "./progress.ts";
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
        {exercises.map((exercise) => {
          const standing = progress.standingOf(exercise);
          const { id } = exercise.options;
          return (
            <li key={exercise.name} class={standing}>
              <Icon name={standing === "solved" ? "tick" : "next"} />
              <a href={progress.addressOf(page) + (id ? `#${encodeURIComponent(id)}` : "")}>
                {exercise.task}
              </a>
              <small>{standing}</small>
            </li>
          );
        })}
      </ul>
    </details>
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
          const standing = progress.standingAt(saves);
          return (
            <li key={`${page} ${exercise}`} class={standing}>
              <Icon name={standing === "solved" ? "tick" : "next"} />
              <span class="address">
                {exercise}, {page.startsWith("embed/") ? "in an embedded widget" : `at ${page}`}
              </span>
              <small>{standing}</small>
            </li>
          );
        })}
      </ul>
    </details>
  );
}

export default { View, styles: [styles] } satisfies Tool;
