/** How the class did at each exercise. */
import type { Outcome } from "../activities/coursework/examiner.ts";
import { type Results, studentCount } from "../activities/coursework/marking.ts";
import { headings } from "../activities/coursework/script.ts";
import { sum } from "../math/lists.ts";
import { count } from "../text/words.ts";

const MOST_STOPS = 3;

/** The commonest places at which students who did not finish stopped. */
function stops(outcomes: readonly Outcome[]): [string, number][] {
  const tally = new Map<string, number>();
  for (const { status, note } of outcomes) {
    if (status === "unfinished") tally.set(note, (tally.get(note) ?? 0) + 1);
  }
  return [...tally].sort((a, b) => b[1] - a[1]).slice(0, MOST_STOPS);
}

export function ExerciseTable({ results }: { results: Results }) {
  const { examiners, rows } = results;
  const students = studentCount(results);
  const lines = headings(examiners).map((name, column) => {
    const outcomes = rows.flatMap((row) => row.outcomes[column] ?? []);
    const having = (status: Outcome["status"]) =>
      outcomes.filter((outcome) => outcome.status === status).length;
    const hints = outcomes.map(({ attempt }) => attempt?.help.hints ?? 0).filter(Boolean);
    return (
      <tr key={name}>
        <th scope="row">{name}</th>
        <td>{outcomes.length}</td>
        <td>
          <meter aria-label="Share solved" value={having("solved")} max={Math.max(1, students)} />{" "}
          {having("solved")}
        </td>
        <td>{having("revealed")}</td>
        <td>{hints.length > 0 ? `${sum(hints)}, by ${count(hints.length, "student")}` : "none"}</td>
        <td>
          <ul>
            {stops(outcomes).map(([note, times]) => (
              <li key={note}>
                {note} ({times})
              </li>
            ))}
          </ul>
        </td>
      </tr>
    );
  });
  const columns = [
    "Exercise",
    "Tried",
    "Solved",
    "Saw the solution",
    "Hints used",
    "Where the rest stopped",
  ];
  return (
    <table>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column}>{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>{lines}</tbody>
    </table>
  );
}
