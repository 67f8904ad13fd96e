/** The marker's report: one file, with a replay of every attempt. */

import { renderToString } from "preact-render-to-string";
import type { Examiner, Outcome } from "../activities/coursework/examiner.ts";
import { fullMarks, pointsOf, rounded } from "../activities/coursework/gradebook.ts";
import { notesOn, type Results, rowLabel } from "../activities/coursework/marking.ts";
import { headings } from "../activities/coursework/script.ts";
import { encodeLink } from "../activities/link.ts";
import { sum } from "../math/lists.ts";
import { InputError } from "../text/input-error.ts";
import { count } from "../text/words.ts";
import { ExerciseTable } from "./exercise-table.tsx";
import { htmlDocument, inlineScript } from "./markup.ts";
import { inlineWidgets, type Kit } from "./standalone.ts";
import { hasWritten, WRITTEN_SCRIPT, WrittenAnswers } from "./written-answers.tsx";

const STYLE = `:root{color-scheme:light dark}body{max-width:75rem}table{border-collapse:collapse;width:100%}
th,td{padding:.35em .6em;border-bottom:1px solid #8884;text-align:left;vertical-align:top}.scroll{overflow:auto}
td button{font:inherit;padding:.1em .5em;cursor:pointer}meter{width:6em}ul{margin:0;padding-left:1.1em}
dialog{width:min(56rem,92vw);border:1px solid #8886;border-radius:12px}dialog::backdrop{background:#0007}`;

/** Opens an attempt in the dialog. The exercise's files are on its column's heading. */
const REPLAY = `document.addEventListener("click", ({ target: { dataset, title } }) => {
  if (!dataset.column) return;
  const { widget, files } = document.querySelectorAll("th[data-widget]")[dataset.column].dataset;
  const element = document.createElement("playproof-" + widget);
  Object.assign(element.dataset, { link: dataset.link, files });
  document.querySelector("dialog h2").textContent = title;
  document.querySelector("dialog div").replaceChildren(element);
  document.querySelector("dialog").showModal();
});`;

function replayLink({ exercise }: Examiner, { attempt }: Outcome): string | undefined {
  try {
    return (
      attempt &&
      encodeLink({
        attempt,
        settings: { prompt: exercise.settings.prompt, hints: 0, reveal: true },
        files: {},
        review: true,
      })
    );
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function StudentTable({ results }: { results: Results }) {
  const { examiners, rows } = results;
  const names = headings(examiners);
  const lines = rows.map((row, index) => {
    const points = pointsOf(results, row);
    const cells = row.outcomes.map((outcome, column) => {
      if (!outcome) return <td key={column}>–</td>;
      const link = replayLink(examiners[column], outcome);
      const hints = outcome.attempt?.help.hints
        ? `, ${count(outcome.attempt.help.hints, "hint")}`
        : "";
      const text = `${rounded(points[column])} (${outcome.status}${hints})`;
      const button = (
        <button
          type="button"
          data-link={link}
          data-column={column}
          title={`${row.student}: ${names[column]}`}
        >
          {text}
        </button>
      );
      return <td key={column}>{link ? button : text}</td>;
    });
    return (
      <tr key={index}>
        <th scope="row">{rowLabel(row)}</th>
        {cells}
        <td>{row.student && rounded(sum(points))}</td>
        <td>{notesOn(results, row).join(" ")}</td>
      </tr>
    );
  });
  return (
    <table>
      <thead>
        <tr>
          <th>Student</th>
          {examiners.map(({ set }, i) => (
            <th key={names[i]} data-widget={set.activity} data-files={JSON.stringify(set.files)}>
              {names[i]}
            </th>
          ))}
          <th>Total, of {fullMarks(results)}</th>
          <th>Notes</th>
        </tr>
      </thead>
      <tbody>{lines}</tbody>
    </table>
  );
}

export async function report(results: Results, kit: Kit): Promise<string> {
  const body = renderToString(
    <main>
      <h1>Marking report</h1>
      <p>
        Each mark comes from replaying the moves on a puzzle posed afresh. That shows that the moves
        solve it, and not who found them.
      </p>
      <h2>Exercises</h2>
      <div class="scroll">
        <ExerciseTable results={results} />
      </div>
      <h2>Students</h2>
      <p>Press a mark to step through the attempt.</p>
      <div class="scroll">
        <StudentTable results={results} />
      </div>
      {hasWritten(results) && (
        <form id="written">
          <h2>Written answers</h2>
          <p>
            Give each a mark, and save them. Then mark again with{" "}
            <code>--written written.json</code>, or drop that file on the marking page, and they
            reach the gradebook.
          </p>
          <WrittenAnswers results={results} />
          <p>
            <button type="submit">Save the written marks</button>
          </p>
        </form>
      )}
      <dialog aria-labelledby="replayed">
        <h2 id="replayed">Replay</h2>
        <div />
        <form method="dialog">
          <button type="submit">Close</button>
        </form>
      </dialog>
    </main>,
  );
  const tried = results.examiners.filter((_, column) =>
    results.rows.some(({ outcomes }) => outcomes[column]?.attempt),
  );
  const widgets = await inlineWidgets(
    tried.map(({ set }) => ({ ...set, widget: set.activity })),
    kit,
  );
  const scripts = inlineScript(REPLAY) + inlineScript(WRITTEN_SCRIPT);
  return htmlDocument("Marking report", `${body}\n${widgets}\n${scripts}`, STYLE);
}
