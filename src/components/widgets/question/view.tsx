import type { Dialect } from "../../../activities/question/dialect.ts";
import type { Puzzle, SmallCase, Source } from "../../../activities/question/pose.ts";
import type { Options } from "../../../activities/question/source.ts";
import { letterOf, type Move, type State } from "../../../activities/question/state.ts";
import { count } from "../../../text/words.ts";
import { Lazy } from "../../kit/lazy.tsx";
import { Prose } from "../../kit/maths.tsx";
import type { ActivityWidget, ViewProps } from "../../widget.ts";
import type { Fields } from "./field.ts";
import { Part } from "./part.tsx";
import { Picture } from "./picture.tsx";

export type QuestionWidget = ActivityWidget<Options, Source, Puzzle, State, Move>;

export function viewFor({ kinds }: Dialect, fields: Fields) {
  return function View(props: ViewProps<State, Move>) {
    const { question, parts, small, sealed } = props.state;
    return (
      <div class="stack question">
        {question && (
          <p class="wording">
            <Prose text={question} />
          </p>
        )}
        <Illustration state={props.state} />
        {parts.map(({ kind }, part) => (
          <Part
            key={letterOf(part)}
            {...props}
            part={part}
            kind={kinds[kind]}
            Field={fields[kind]}
          />
        ))}
        {sealed && <small>This is assessed work, so you are not told here what is right.</small>}
        {small && <Listing small={small} />}
      </div>
    );
  };
}

function Illustration({ state: { network, picture, caption } }: { state: State }) {
  if (!network && !picture) return null;
  return (
    <figure class="illustration">
      {network && (
        <Lazy load={() => import("../../kit/graph/links.tsx")}>
          {({ NetworkPicture }) => <NetworkPicture network={network} />}
        </Lazy>
      )}
      {picture && <Picture svg={picture} />}
      {caption && (
        <figcaption>
          <Prose text={caption} />
        </figcaption>
      )}
    </figure>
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
