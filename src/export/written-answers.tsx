/** Written answers by question, each with a box for its mark. The report and the marking page both show them. */
import { type Results, rowLabel } from "../activities/coursework/marking.ts";
import { headings } from "../activities/coursework/script.ts";
import {
  WRITTEN_FILE,
  WRITTEN_HEADER,
  writtenAnswers,
} from "../activities/coursework/written-marks.ts";
import { PrintedProse } from "../components/kit/printed-prose.tsx";
import { groupBy } from "../math/lists.ts";

interface Props {
  readonly results: Results;
  onMark?(key: string, mark: number | undefined): void;
}

export function hasWritten({ rows }: Results): boolean {
  return rows.some(({ outcomes }) => outcomes.some((outcome) => outcome?.writings?.length));
}

export function WrittenAnswers({ results, onMark }: Props) {
  const all = headings(results.examiners).flatMap((exercise, column) =>
    results.rows
      .flatMap((row) => writtenAnswers(results, row, column).map((each) => ({ ...each, row })))
      .sort((a, b) => a.part.localeCompare(b.part))
      .map((answer) => ({ ...answer, title: `${exercise} ${answer.part}` })),
  );
  // A personal question has a table for each of its wordings.
  const groups = groupBy(all, ({ title, ask, rubric }) => JSON.stringify([title, ask, rubric]));
  const sections = [...groups].map(([group, answers]) => {
    const [{ title, ask, rubric, outOf }] = answers;
    const rows = answers.map(({ key, row, text, mark }, i) => (
      <tr key={i}>
        <th scope="row">{rowLabel(row)}</th>
        <td style="width:100%;white-space:pre-wrap;overflow-wrap:anywhere">
          <PrintedProse text={text} />
        </td>
        <td>
          <input
            type="number"
            min={0}
            max={outOf}
            step="any"
            style="width:4.5em;max-width:none"
            aria-label={`Mark for ${rowLabel(row)} at ${title}`}
            data-written={key}
            value={mark}
            onChange={({ currentTarget: box }) =>
              box.reportValidity() && onMark?.(key, box.value ? box.valueAsNumber : undefined)
            }
          />
        </td>
      </tr>
    ));
    return (
      <section key={group}>
        <h3>{title}</h3>
        <p>
          <PrintedProse text={ask} />
        </p>
        <p>
          <b>Rubric.</b> <PrintedProse text={rubric} />
        </p>
        <table>
          <thead>
            <tr>
              <th>Student</th>
              <th>Answer</th>
              <th style="white-space:nowrap">Mark, of {outOf}</th>
            </tr>
          </thead>
          <tbody>{rows}</tbody>
        </table>
      </section>
    );
  });
  return <>{sections}</>;
}

/**
 * For the report, which has no other code. The browser keeps what is typed in a box for as long as
 * the report's own mark is the one that it was typed over.
 */
export const WRITTEN_SCRIPT = `const boxes = [...document.querySelectorAll("[data-written]")];
for (const box of boxes) {
  const name = "playproof written " + box.dataset.written + " over " + box.defaultValue;
  try {
    box.value = localStorage.getItem(name) ?? box.value;
    box.addEventListener("input", () => localStorage.setItem(name, box.value));
  } catch {}
}
document.querySelector("#written")?.addEventListener("submit", (event) => {
  event.preventDefault();
  const given = boxes.filter(({ value }) => value !== "");
  const marks = Object.fromEntries(given.map((box) => [box.dataset.written, box.valueAsNumber]));
  const file = new Blob([JSON.stringify({ ...${JSON.stringify(WRITTEN_HEADER)}, marks }, null, 2)]);
  const link = { href: URL.createObjectURL(file), download: "${WRITTEN_FILE}" };
  Object.assign(document.createElement("a"), link).click();
});`;
