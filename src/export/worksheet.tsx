/** Variants of some exercises for printing, and their answers apart. */

import { renderToString } from "preact-render-to-string";
import { isActivity } from "../activities/activity.ts";
import { readerFor } from "../activities/coursework/examiner.ts";
import { readExercise } from "../activities/exercise.ts";
import { Play } from "../activities/play.ts";
import { pose } from "../activities/pose.ts";
import { PrintedProse } from "../components/kit/printed-prose.tsx";
import type { Entry } from "../components/widget.ts";
import type { Budget } from "../math/budget.ts";
import { range } from "../math/lists.ts";
import { InputError } from "../text/input-error.ts";
import { htmlDocument } from "./markup.ts";
import type { Design } from "./snippets.ts";
import type { Kit } from "./standalone.ts";

const STYLE = `
@page { margin: 15mm }
section:not(:last-child) { break-after: page }
article { margin: 1.5em 0; break-inside: avoid }
article:first-of-type { break-inside: auto }
h1 { font-size: 1.3em }
figure { margin: 0 }
figure > svg { display: block; width: 100%; max-height: 9cm }
figcaption { text-align: center }
.steps { columns: 16em; column-gap: 3em; font-size: 0.9em }
.steps li { break-inside: avoid }`;

interface Question {
  readonly Figure: Entry["Figure"];
  readonly task: string;
  readonly start: Play;
  /** The position after each move of a solution, or why there is none to show. */
  readonly answer: readonly Play[] | string;
}

async function question(
  design: Design,
  variant: number,
  kit: Kit,
  budget: () => Budget,
): Promise<Question> {
  const { subject, Figure } = await kit.entry(design.widget);
  if (!isActivity(subject)) {
    throw new InputError(`${design.widget} is for exploring, and sets no puzzle.`);
  }
  const { options, settings } = readExercise(subject, design.options);
  const recipe = { options, seed: `${settings.seed}/${variant}`, version: subject.version };
  const start = Play.start(
    subject,
    await pose(subject, recipe, readerFor(design, kit.readBuiltIn)),
  );
  const solution = subject.solve(start.state, budget());
  const task = settings.prompt ?? subject.task?.(start.state) ?? subject.title;
  if (solution.status !== "found") return { Figure, task, start, answer: solution.why };
  const answer: Play[] = [];
  for (const move of solution.moves) answer.push((answer.at(-1) ?? start).after(move));
  return { Figure, task, start, answer };
}

function Item({
  question: { Figure, task, start, answer },
  number,
  withAnswer,
}: {
  question: Question;
  number: number;
  withAnswer: boolean;
}) {
  const steps = withAnswer && typeof answer !== "string" ? answer : [];
  const { posed, state, verdict } = steps.at(-1) ?? start;
  return (
    <article>
      <p>
        <strong>{number}.</strong> <PrintedProse text={task} />
      </p>
      <figure>
        <Figure options={posed.options} inputs={posed.inputs} state={state} />
      </figure>
      {withAnswer && (
        <>
          <p>
            <PrintedProse text={typeof answer === "string" ? answer : verdict.why} />
          </p>
          <ol class="steps">
            {steps.map(({ narration }, i) => (
              <li key={i}>
                <PrintedProse text={narration} />
              </li>
            ))}
          </ol>
        </>
      )}
    </article>
  );
}

/** Also counts the variants that differ, since some options leave nothing to the seed. */
export async function worksheet(
  title: string,
  designs: readonly Design[],
  count: number,
  kit: Kit,
  budget: () => Budget,
) {
  const variants = await Promise.all(
    range(count).map((i) =>
      Promise.all(designs.map((design) => question(design, i + 1, kit, budget))),
    ),
  );

  function page(withAnswer: boolean): string {
    const heading = withAnswer ? `Answers: ${title}` : title;
    const sections = variants.map((questions, i) => (
      <section key={i}>
        <h1>
          {withAnswer ? "Answers to variant" : "Variant"} {i + 1}: {title}
        </h1>
        {!withAnswer && <p>Name: {"…".repeat(20)}</p>}
        {questions.map((item, j) => (
          <Item key={j} question={item} number={j + 1} withAnswer={withAnswer} />
        ))}
      </section>
    ));
    return htmlDocument(heading, renderToString(<main>{sections}</main>), STYLE);
  }

  const distinct = new Set(
    variants.map((questions) => questions.map(({ start }) => start.posed.digest).join()),
  ).size;
  return { sheet: page(false), key: page(true), distinct };
}
