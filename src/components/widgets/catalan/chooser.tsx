import { useState } from "preact/hooks";
import { DIFFICULTIES, type Options, type Puzzle } from "../../../activities/catalan/rules.ts";
import type { State } from "../../../activities/kit/matcher/state.ts";
import type { RawOptions } from "../../../activities/options.ts";
import { CATALAN_FAMILIES, FAMILY_NAMES } from "../../../math/catalan/families.ts";
import { Button } from "../../kit/button.tsx";
import { useJob } from "../../kit/job.ts";
import { JobStatus } from "../../kit/job-status.tsx";
import type { EditorProps } from "../../widget.ts";

export function Editor({
  options: { size, odds, methods },
  state,
  done,
  cancel,
}: EditorProps<Options, State<Puzzle>>) {
  const job = useJob();
  const [pair, setPair] = useState<Record<"from" | "to", string>>({
    from: state.puzzle.from,
    to: state.puzzle.to,
  });
  const pose = (chosen: RawOptions) =>
    job.start(() => done({ ...chosen, size, ...(odds !== undefined && { odds }), methods }));
  return (
    <div class="stack">
      <div class="row">
        Draw a pair that is
        {DIFFICULTIES.map((difficulty) => (
          <Button key={difficulty} label={difficulty} onClick={() => pose({ difficulty })} />
        ))}
      </div>
      <div class="row">
        {(["from", "to"] as const).map((side) => (
          <label key={side} class="field">
            {side === "from" ? "Or go from" : "to"}
            <select
              value={pair[side]}
              onChange={({ currentTarget }) => setPair({ ...pair, [side]: currentTarget.value })}
            >
              {FAMILY_NAMES.map((name) => (
                <option key={name} value={name}>
                  {CATALAN_FAMILIES[name].label}
                </option>
              ))}
            </select>
          </label>
        ))}
        <Button
          look="primary"
          label="Play this pair"
          disabled={pair.from === pair.to}
          onClick={() => pose(pair)}
        />
        <Button label="Cancel" onClick={cancel} />
      </div>
      <JobStatus job={job} />
    </div>
  );
}
