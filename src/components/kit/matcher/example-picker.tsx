import { sizeText } from "../../../math/bijections/family.ts";
import { show } from "../../../math/language/values.ts";
import type { Example } from "./examples.ts";

interface Props {
  readonly examples: readonly Example[];
  readonly current: Example;
  choose(example: Example): void;
}

const nameOf = ({ size, element }: Example) => `${show(element)} (${sizeText(size)})`;

export function ExamplePicker({ examples, current, choose }: Props) {
  const byName = new Map([...examples, current].map((example) => [nameOf(example), example]));
  return (
    <label class="field">
      Example
      <select
        value={nameOf(current)}
        onChange={({ currentTarget }) => choose(byName.get(currentTarget.value) ?? current)}
      >
        {[...byName.keys()].map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </label>
  );
}
