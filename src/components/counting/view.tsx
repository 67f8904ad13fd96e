import {
  feedback,
  isRight,
  letterOf,
  type Move,
  type State,
} from "../../activities/counting/index.ts";
import { readable, valueOfAnswer } from "../../math/counting/answer.ts";
import type { SmallCase } from "../../math/counting/question.ts";
import { InputError } from "../../math/input-error.ts";
import { count } from "../../math/words.ts";
import { Button } from "../parts/button.tsx";
import { Icon } from "../parts/icons.tsx";
import { Prose } from "../parts/maths.tsx";
import { useTextDraft } from "../shell/drafts.ts";
import type { ViewProps } from "../widget.ts";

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

/** What has been typed so far comes to this, which shows how it is being read. */
function preview(typed: string): string {
  try {
    return /^[\d,\s]*$/.test(typed) ? "" : `= ${readable(valueOfAnswer(typed))}`;
  } catch (error) {
    if (error instanceof InputError) return "";
    throw error;
  }
}

function Part({ state, part, locked, play }: ViewProps<State, Move> & { part: number }) {
  const reply = state.replies[part];
  const right = isRight(state, part);
  const [draft, setTyped] = useTextDraft(`answer ${part}`, reply?.typed);
  const typed = right && reply ? reply.typed : draft;
  // What was said of the last answer would mislead beside another.
  const judged = reply?.typed === typed;

  function submit(event: Event): void {
    event.preventDefault();
    if (!locked && !right && play({ type: "answer", part, answer: typed })) setTyped(undefined);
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
        <small>{!judged && preview(typed)}</small>
      </div>
      <div role="status">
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
