import type { FormulaTask } from "../../../../activities/question/kinds/formula.ts";
import type { RecurrenceTask } from "../../../../activities/question/kinds/recurrence.ts";
import type { FieldProps } from "../field.ts";
import { formulaNote, recurrenceNote } from "../notes.ts";
import { Typed } from "./typed.tsx";

export function FormulaField(props: FieldProps<FormulaTask>) {
  return <Typed {...props} placeholder="A formula" note={formulaNote(props.task)} />;
}

export function RecurrenceField(props: FieldProps<RecurrenceTask>) {
  const { name, first } = props.task;
  return (
    <div class="part long">
      <Typed
        {...props}
        placeholder={`${name}(${first}) = …, ${name}(n) = …`}
        note={recurrenceNote(props.task)}
      />
    </div>
  );
}
