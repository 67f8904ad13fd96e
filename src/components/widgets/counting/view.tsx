import { useMemo, useState } from "preact/hooks";
import {
  feedback,
  isRight,
  letterOf,
  type Move,
  type State,
} from "../../../activities/counting/index.ts";
import { type Answer, readAnswer, readable } from "../../../math/counting/answer.ts";
import type { SmallCase } from "../../../math/counting/question.ts";
import { Ambiguous } from "../../../math/formula/read.ts";
import { tex } from "../../../math/formula/tex.ts";
import { InputError } from "../../../text/input-error.ts";
import { count } from "../../../text/words.ts";
import { Button } from "../../kit/button.tsx";
import { Icon } from "../../kit/icons.tsx";
import { Prose, Tex } from "../../kit/maths.tsx";
import { useTextDraft } from "../../shell/drafts.ts";
import type { ViewProps } from "../../widget.ts";

export function View(props: ViewProps<State, Move>) {
  const { question, parts, small } = props.state;
  return (
    <div class="stack counting">
      {question && (
        <p class="wording">
          <Prose text={question} />
        </p>
      )}
      {parts.map((_, part) => (
        <Part key={letterOf(part)} {...props} part={part} />
      ))}
      {small && <Listing small={small} />}
    </div>
  );
}

/** How the text is being read, or why it cannot be. */
function reading(typed: string): Answer | InputError {
  try {
    return readAnswer(typed);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** A plain number needs no echo. */
function echo({ sides, value }: Answer, typed: string): string | undefined {
  if (/^[\d\s]*$/.test(typed) || typed.trim() === readable(value)) return undefined;
  const written = sides.map(tex);
  const worked =
    value.length > 40 || written.includes(value) ? [] : [readable(value).replaceAll(",", "{,}")];
  return [...written, ...worked].join(" = ");
}

function Part({ state, part, locked, play }: ViewProps<State, Move> & { part: number }) {
  const reply = state.replies[part];
  const right = isRight(state, part);
  const [draft, setTyped] = useTextDraft(`answer ${part}`, reply?.typed);
  const typed = right && reply ? reply.typed : draft;
  // What was said of the last answer would mislead beside another.
  const judged = reply?.typed === typed;

  const read = useMemo(() => reading(typed), [typed]);
  const shown = read instanceof InputError ? undefined : echo(read, typed);
  // Half-typed text is nearly always wrong, so a fault is told only of text that was offered.
  const [offered, setOffered] = useState<string>();
  const fault = read instanceof InputError && offered === typed ? read : undefined;

  function answer(text: string): void {
    setOffered(text);
    if (locked || right || reading(text) instanceof InputError) return;
    if (play({ type: "answer", part, answer: text })) setTyped(undefined);
  }

  function submit(event: Event): void {
    event.preventDefault();
    answer(typed);
  }

  return (
    <form class="part" onSubmit={submit}>
      <p class="wording" id={`ask-${part}`}>
        {state.parts.length > 1 && <b>{letterOf(part)} </b>}
        <Prose text={state.parts[part].ask || "Your answer:"} />
      </p>
      <div class="row">
        <input
          aria-labelledby={`ask-${part}`}
          placeholder={part === 0 ? "Such as 42 or C(7,2)*3!" : undefined}
          value={typed}
          readOnly={locked || right}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        {!right && (
          <Button
            submit
            look={typed && !judged ? "primary" : "plain"}
            label="Check"
            disabled={locked}
          />
        )}
        <span class="echo">{shown && <Tex tex={shown} />}</span>
      </div>
      <div role="status">
        {fault && <Fault fault={fault} choose={answer} />}
        {judged && (
          <p class={right ? "feedback right" : "feedback"}>
            <Icon name={right ? "tick" : "close"} />
            <span>
              <Prose text={feedback(state, part)} />
            </span>
          </p>
        )}
      </div>
    </form>
  );
}

function Fault({ fault, choose }: { fault: InputError; choose(text: string): void }) {
  if (!(fault instanceof Ambiguous)) return <p class="problem">{fault.message}</p>;
  return (
    <div class="stack doubt">
      <p>{fault.message}</p>
      <div class="row">
        {fault.readings.map((text) => (
          <button
            key={text}
            type="button"
            class="button"
            aria-label={text}
            onClick={() => choose(text)}
          >
            <Tex tex={`\\displaystyle ${readAnswer(text).sides.map(tex).join(" = ")}`} />
          </button>
        ))}
      </div>
    </div>
  );
}

function Listing({ small }: { small: SmallCase }) {
  return (
    <details class="small-case">
      <summary>List a small case</summary>
      <div class="stack">
        <p>
          <Prose text={small.question} />
        </p>
        {small.parts.map(({ ask, cases }) => (
          <div key={ask}>
            <p>
              <Prose text={ask} /> <b>{count(cases.length, "way")}:</b>
            </p>
            <ul class="row cases">
              {cases.map((text) => (
                <li key={text}>{text}</li>
              ))}
            </ul>
          </div>
        ))}
      </div>
    </details>
  );
}
