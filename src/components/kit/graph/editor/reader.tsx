/** Reads what a person types or opens, says how it was read, and asks where it could be read two ways. */

import { useState } from "preact/hooks";
import { howRead } from "../../../../activities/kit/graphs/common.ts";
import type { Format } from "../../../../math/graphs/formats/format.ts";
import { FORMAT_WORDS } from "../../../../math/graphs/formats/format-words.ts";
import { readGraphs, readTypedGraph } from "../../../../math/graphs/formats/read.ts";
import { AmbiguousText } from "../../../../math/graphs/formats/settle.ts";
import { keeping } from "../../../../math/graphs/formats/simple.ts";
import type { Feature, Network } from "../../../../math/graphs/network.ts";
import { InputError } from "../../../../text/input-error.ts";
import { useStyles } from "../../../shell/services.ts";
import { Button } from "../../button.tsx";
import { readChosenFile } from "../../chosen-file.ts";
import type { Job } from "../../job.ts";
import styles from "./reader.css";

type Take = (network: Network) => void;

interface Outcome {
  readonly says: string;
  readonly question?: AmbiguousText;
  readonly chosen?: Format;
  choose?(format: Format): void;
}

const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export function useGraphReader(job: Job, features: readonly Feature[] = []) {
  const [outcome, setOutcome] = useState<Outcome>();

  /** A board holds one graph, so of several it takes the first. */
  function read(
    source: string | File,
    take: Take,
    question?: AmbiguousText,
    chosen?: Format,
  ): void {
    const choose = (asked: AmbiguousText) => (format: Format) => read(source, take, asked, format);
    job.start(async ({ signal }) => {
      const isTyped = typeof source === "string";
      const text = isTyped ? source : await readChosenFile(source);
      try {
        const found = await (isTyped
          ? readTypedGraph(text, chosen)
          : readGraphs(text, source.name, chosen));
        // More may have been typed while the reader was fetched.
        if (signal.aborted) return;
        const readings = found.map((reading) => keeping(features, reading));
        take(readings[0].network);
        const first = readings.length > 1 ? ["This is the first."] : [];
        const says = [...howRead(readings), ...first, ...readings[0].notices].join(" ");
        setOutcome({ says, question, chosen, choose: question && choose(question) });
      } catch (error) {
        if (signal.aborted) return;
        setOutcome(undefined);
        if (error instanceof AmbiguousText) {
          setOutcome({
            says: `${capitalised(error.doubt)} How should it be read?`,
            question: error,
            choose: choose(error),
          });
        } else if (error instanceof InputError && !isTyped) {
          throw new InputError(`In ${source.name}, ${error.message}`);
        } else throw error;
      }
    });
  }

  return { read, outcome, forget: () => setOutcome(undefined) };
}

export function HowRead({ job, outcome }: { job: Job; outcome?: Outcome }) {
  useStyles(styles);
  return (
    <>
      <p class={job.error ? "problem" : undefined} role="status">
        {job.error ?? outcome?.says}
      </p>
      {outcome?.question && (
        <fieldset class="readings" aria-label="Read it as">
          {outcome.question.choices.map(({ format, size }) => (
            <Button
              key={format}
              label={capitalised(FORMAT_WORDS[format])}
              pressed={format === outcome.chosen}
              onClick={() => outcome.choose?.(format)}
            >
              <small>{size}</small>
            </Button>
          ))}
        </fieldset>
      )}
    </>
  );
}
