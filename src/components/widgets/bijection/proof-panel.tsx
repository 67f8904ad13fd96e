import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Puzzle } from "../../../activities/bijection/rules.ts";
import { knownSolution } from "../../../activities/kit/matcher/judge.ts";
import type { State } from "../../../activities/kit/matcher/state.ts";
import type { Span } from "../../../math/language/machine.ts";
import { list } from "../../../text/words.ts";
import { Button } from "../../kit/button.tsx";
import { typical } from "../../kit/matcher/examples.ts";
import panels from "../../kit/matcher/panels.css";
import { ProofChoices } from "../../kit/matcher/proof-choices.tsx";
import { RunResult, Stepper, useRun } from "../../kit/matcher/stepper.tsx";
import { Prose } from "../../kit/maths.tsx";
import { useStyles } from "../../shell/services.ts";

export function ProofPanel({ state }: { state: State<Puzzle> }) {
  useStyles(panels);
  const { file, known } = state.puzzle.level;
  const place = knownSolution(state);
  const own = place === undefined ? undefined : known[place];
  const [shown, setShown] = useState(own?.map ?? 0);
  const [example, setExample] = useState(() => typical(state, "from"));
  const [stepping, setStepping] = useState(false);
  const { title, proof, program } = file.maps[shown];
  const run = useRun(program, example);
  const symmetries = shown === own?.map ? list([...own.before, ...own.after]) : "";

  return (
    <div class="stack panel">
      <ProofChoices
        state={state}
        maps={file.maps.map((map, i) => [i, map.title])}
        own={own?.map}
        shown={shown}
        example={example}
        show={setShown}
        choose={setExample}
      />
      {stepping ? (
        <div class="columns">
          <Listing source={program} pointed={run.step} />
          <div class="stack">
            <Stepper run={run} state={state} />
          </div>
        </div>
      ) : (
        <>
          <RunResult run={run} state={state} large />
          <p class="proof">
            <b>{title}.</b> <Prose text={proof} />
            {symmetries &&
              ` Yours is this map with ${symmetries}. A symmetry is itself a bijection, so the proof carries over.`}
          </p>
        </>
      )}
      <div>
        <Button
          label={stepping ? "Back to the proof" : "Step through it as a program"}
          onClick={() => setStepping(!stepping)}
        />
      </div>
    </div>
  );
}

function Listing({ source, pointed }: { source: string; pointed?: Span }) {
  const listing = useRef<HTMLPreElement>(null);
  const { from = 0, to = 0 } = pointed ?? {};
  useLayoutEffect(() => {
    const top = listing.current?.querySelector("mark")?.offsetTop ?? 0;
    listing.current?.scrollTo({ top: top - listing.current.clientHeight / 2 });
  }, [from]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it.
    <pre ref={listing} class="listing" tabIndex={0}>
      {source.slice(0, from)}
      {pointed && <mark>{source.slice(from, to)}</mark>}
      {source.slice(to)}
    </pre>
  );
}
