import { useState } from "preact/hooks";
import { generateGraph, type Kind, SIZES } from "../../../../activities/kit/graphs/generator.ts";
import { GRAPH_OPTIONS } from "../../../../activities/kit/graphs/source.ts";
import { parseOptions } from "../../../../activities/options.ts";
import type { LabelledGraph } from "../../../../math/graphs/graph.ts";
import { seededRandom } from "../../../../math/random.ts";
import { Button } from "../../button.tsx";
import { freshSeed } from "../../fresh-seed.ts";

const KIND_NAMES: Record<Kind, string> = {
  any: "any",
  planar: "planar only",
  "non-planar": "non-planar only",
  boundary: "near the boundary",
};

/** `take` is handed the making of the graph, so that it can show what goes wrong. */
export function GeneratorForm({ take }: { take(make: () => LabelledGraph): void }) {
  const [fields, setFields] = useState({ size: String(SIZES.usual), density: "", kind: "any" });
  const bind = (name: keyof typeof fields) => ({
    value: fields[name],
    onInput: (event: Event) =>
      setFields({ ...fields, [name]: (event.target as HTMLInputElement).value }),
  });

  function generate(): LabelledGraph {
    const given = Object.entries(fields).filter(([, value]) => value !== "");
    return generateGraph(
      parseOptions(GRAPH_OPTIONS, Object.fromEntries(given)),
      seededRandom(freshSeed()),
    );
  }

  return (
    <div class="row">
      <label class="field">
        Vertices <input type="number" min={SIZES.least} max={SIZES.most} {...bind("size")} />
      </label>
      <label class="field">
        Density{" "}
        <input type="number" min={0} max={1} step={0.05} placeholder="auto" {...bind("density")} />
      </label>
      <label class="field">
        Kind
        <select {...bind("kind")}>
          {Object.entries(KIND_NAMES).map(([kind, name]) => (
            <option key={kind} value={kind}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <Button label="Generate" onClick={() => take(generate)} />
    </div>
  );
}
