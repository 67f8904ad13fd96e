import { LONGEST_REPLY } from "../../../../activities/question/state.ts";
import { splitMaths } from "../../../../text/tex-spans.ts";
import { Prose } from "../../../kit/maths.tsx";
import type { FieldProps } from "../field.ts";

export function WrittenField({ text, change, locked, labelledBy, button }: FieldProps) {
  return (
    <>
      <textarea
        rows={5}
        aria-labelledby={labelledBy}
        maxLength={LONGEST_REPLY}
        value={text}
        readOnly={locked}
        onInput={({ currentTarget }) => change(currentTarget.value)}
      />
      {splitMaths(text).some((part) => typeof part !== "string") && (
        <p class="wording as-read">
          <Prose text={text} />
        </p>
      )}
      <div class="row">
        {button}
        <small>Put mathematics between dollar signs, as in $n^2 \ge 0$.</small>
      </div>
    </>
  );
}
