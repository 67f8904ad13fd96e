import type { Remark } from "../../../../activities/question/kind.ts";
import type { ChoicesTask } from "../../../../activities/question/kinds/choices.ts";
import { capital, lettersText } from "../../../../activities/question/kinds/lettered.ts";
import { Prose } from "../../../kit/maths.tsx";
import type { FieldProps } from "../field.ts";

interface Props extends Pick<FieldProps, "locked" | "labelledBy"> {
  readonly options: readonly string[];
  readonly chosen: readonly number[];
  readonly several?: boolean;
  readonly remarks?: readonly Remark[];
  choose(chosen: number[]): void;
}

export function Options({ options, chosen, several, remarks, locked, labelledBy, choose }: Props) {
  const toggled = (option: number) =>
    [...options.keys()].filter((i) => chosen.includes(i) !== (i === option));
  return (
    <fieldset class="options" aria-labelledby={labelledBy} disabled={locked}>
      {options.map((option, i) => (
        <label key={option} class={remarks?.[i].met ? "option met" : "option"}>
          <input
            type={several ? "checkbox" : "radio"}
            name={labelledBy}
            checked={chosen.includes(i)}
            onChange={() => choose(several ? toggled(i) : [i])}
          />
          <b class="letter">{capital(i)}</b>
          <span>
            <Prose text={option} />
            {remarks?.[i].says && (
              <small>
                <Prose text={remarks[i].says} />
              </small>
            )}
          </span>
        </label>
      ))}
    </fieldset>
  );
}

/** The options whose letters stand in the text. */
export function chosenIn(text: string, options: readonly string[]): number[] {
  return [...options.keys()].filter((i) => text.toUpperCase().includes(capital(i)));
}

export function ChoicesField({ task, text, change, button, ...rest }: FieldProps<ChoicesTask>) {
  const { options, several } = task;
  return (
    <>
      <Options
        {...rest}
        options={options}
        several={several}
        chosen={chosenIn(text, options)}
        choose={(chosen) => change(lettersText(chosen))}
      />
      {button && (
        <div class="row">
          {button}
          {several && <small>Choose all that are right.</small>}
        </div>
      )}
    </>
  );
}
