/** Each kind of part, on paper. */
import type { Board } from "../../../activities/question/kinds/board.ts";
import type { ChoicesTask } from "../../../activities/question/kinds/choices.ts";
import type { ExampleTask } from "../../../activities/question/kinds/example.ts";
import type { FormulaTask } from "../../../activities/question/kinds/formula.ts";
import type { PairsTask } from "../../../activities/question/kinds/pairs.ts";
import type { RecurrenceTask } from "../../../activities/question/kinds/recurrence.ts";
import type { ValueTask } from "../../../activities/question/kinds/value.ts";
import { PrintedProse } from "../../kit/printed-prose.tsx";
import { shadedIn, VennDiagram } from "./boards/venn.tsx";
import type { Sheets } from "./figure.tsx";
import { formulaNote, recurrenceNote, valueNote } from "./notes.ts";

interface Props<Task> {
  readonly task: Task;
  readonly answer?: string;
}

function Items({ items, marker }: { items: readonly string[]; marker: string }) {
  if (items.length === 0) return null;
  return (
    <ol style={{ listStyleType: marker }}>
      {items.map((item) => (
        <li key={item} style="margin-block:0.3em">
          <PrintedProse text={item} />
        </li>
      ))}
    </ol>
  );
}

function Note({ text = "", answer }: { text?: string; answer?: string }) {
  return (
    <div>
      <PrintedProse text={text} /> {answer && <b>{answer}</b>}
    </div>
  );
}

function Paper({ board, answer }: { board: Board; answer?: string }) {
  if (board.as === "venn") {
    const shaded = answer?.startsWith("{") ? shadedIn(board, answer) : [];
    return <VennDiagram board={board} shaded={shaded} />;
  }
  if (board.as === "graph") {
    const vertices = board.vertices.join(", ");
    return <div style="height:6em">{vertices && `A graph on {${vertices}}.`}</div>;
  }
  if (!("from" in board)) return null;
  return <div>{`A ${board.as} from {${board.from.join(", ")}} to {${board.to.join(", ")}}.`}</div>;
}

export const SHEETS: Sheets = {
  answer: ({ task, answer }: Props<ValueTask>) => (
    <>
      <Paper board={task.board} answer={answer} />
      <Note text={valueNote(task)} answer={answer} />
    </>
  ),
  formula: ({ task, answer }: Props<FormulaTask>) => (
    <Note text={formulaNote(task)} answer={answer} />
  ),
  recurrence: ({ task, answer }: Props<RecurrenceTask>) => (
    <Note text={recurrenceNote(task)} answer={answer} />
  ),
  "such-that": ({ task: { board, conditions, none }, answer }: Props<ExampleTask>) => (
    <>
      <Items items={conditions} marker="disc" />
      <Paper board={board} answer={answer} />
      {none && <div>If there is none, choose the reason.</div>}
      <Items items={none?.options ?? []} marker="upper-alpha" />
      <Note answer={answer} />
    </>
  ),
  choices: ({ task, answer }: Props<ChoicesTask>) => (
    <>
      <Items items={task.options} marker="upper-alpha" />
      <Note text={task.several ? "Choose all that are right." : ""} answer={answer} />
    </>
  ),
  pairs: ({ task, answer }: Props<PairsTask>) => (
    <>
      <div style="display:flex;flex-wrap:wrap;gap:0 2em">
        <Items items={task.cards} marker="decimal" />
        <Items items={task.partners} marker="upper-alpha" />
      </div>
      <Note text="Give a letter for each number." answer={answer} />
    </>
  ),
  written: ({ answer = "" }: Props<null>) => (
    <p style="min-height:7em">
      <PrintedProse text={answer} />
    </p>
  ),
};
