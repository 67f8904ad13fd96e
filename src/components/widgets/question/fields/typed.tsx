import { Prose, Tex } from "../../../kit/maths.tsx";
import type { FieldProps } from "../field.ts";

interface Props extends FieldProps {
  readonly placeholder?: string;
  /** What kind of answer is wanted. It may hold maths. */
  readonly note?: string;
}

/** A line of text, and beside it how it is being read. */
export function Typed({
  text,
  change,
  locked,
  labelledBy,
  echo,
  button,
  placeholder,
  note,
}: Props) {
  return (
    <>
      <div class="row typed">
        <input
          aria-labelledby={labelledBy}
          aria-describedby={note ? `${labelledBy}-note` : undefined}
          placeholder={placeholder}
          value={text}
          readOnly={locked}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          onInput={({ currentTarget }) => change(currentTarget.value)}
        />
        {button}
        <span class="echo">{echo && <Tex tex={echo} />}</span>
      </div>
      {note && button && (
        <small id={`${labelledBy}-note`}>
          <Prose text={note} />
        </small>
      )}
    </>
  );
}
