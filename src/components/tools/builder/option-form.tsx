/** A form made from a table of options. An empty field leaves its option out. */
import * as v from "valibot";
import type { Option } from "../../../activities/options.ts";
import { ParametersInput, PartsInput } from "./question-form.tsx";

/** Each of these names has one meaning in every activity. */
const MAPS = ["parameters", "small"];

type Values = Readonly<Record<string, string>>;

interface Props {
  readonly table: object;
  readonly values: Values;
  change(values: Values): void;
}

export function OptionForm({ table, values, change }: Props) {
  function set(name: string, value: string): void {
    change(
      Object.fromEntries(
        Object.entries({ ...values, [name]: value }).filter(([, text]) => text !== ""),
      ),
    );
  }

  return (
    <div class="options">
      {Object.entries<Option<unknown>>({ ...table }).map(([name, option]) => {
        const isStructure = option.kinds || MAPS.includes(name);
        const Input = isStructure ? Structure : option.several ? Checklist : Field;
        return (
          <Input
            key={name}
            name={name}
            option={option}
            value={values[name] ?? ""}
            set={(value) => set(name, value)}
          />
        );
      })}
    </div>
  );
}

interface InputProps {
  readonly name: string;
  readonly option: Option<unknown>;
  readonly value: string;
  set(value: string): void;
}

function Field({ name, option, value, set }: InputProps) {
  const { help, choices, accepts, default: usual } = option;
  const shared = {
    id: `option-${name}`,
    "aria-describedby": `help-${name}`,
    value,
    onInput: (event: Event) => set((event.target as HTMLInputElement).value),
  };
  return (
    <div class="option">
      <label class="name" for={shared.id}>
        {name}
      </label>
      {choices ? (
        <select {...shared}>
          <option value="">{usual === undefined ? "(not set)" : `(default: ${usual})`}</option>
          {choices.map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </select>
      ) : (
        <textarea
          {...shared}
          rows={Math.min(8, value.split("\n").length)}
          spellcheck={false}
          title={accepts}
          placeholder={usual === undefined ? "" : [usual].flat().join(" ")}
        />
      )}
      <small id={`help-${name}`}>{help}</small>
    </div>
  );
}

/** For a list or a map. Text that is not JSON is left in a plain field, to be mended. */
function Structure(props: InputProps) {
  const { name, option, value, set } = props;
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), value || "null");
  if (!json.success) return <Field {...props} />;
  const control = {
    value: json.output,
    set: (next: unknown) => set(next === undefined ? "" : JSON.stringify(next)),
  };
  return (
    <fieldset class="option">
      <legend class="name">{name}</legend>
      <small>{option.help}</small>
      {option.kinds ? (
        <PartsInput {...control} kinds={option.kinds} />
      ) : (
        <ParametersInput {...control} />
      )}
    </fieldset>
  );
}

/** For an option that takes several of its choices. It needs one, so the last cannot be cleared. */
function Checklist({ name, option, value, set }: InputProps) {
  const { help, choices = [], schema } = option;
  const usual = [option.default ?? []].flat();
  const given = v.safeParse(schema, value);
  const chosen = given.success ? [given.output].flat() : usual;

  function toggle(toggled: string): void {
    const next = choices.filter((choice) => chosen.includes(choice) !== (choice === toggled));
    set(next.join() === usual.join() ? "" : next.join(" "));
  }

  return (
    <fieldset class="option" aria-describedby={`help-${name}`}>
      <legend class="name">{name}</legend>
      <div class="row">
        {choices.map((choice) => (
          <label key={choice} class="field">
            <input
              type="checkbox"
              checked={chosen.includes(choice)}
              disabled={usual.length > 0 && chosen.length === 1 && chosen.includes(choice)}
              onInput={() => toggle(choice)}
            />
            {choice}
          </label>
        ))}
      </div>
      <small id={`help-${name}`}>{help}</small>
    </fieldset>
  );
}
