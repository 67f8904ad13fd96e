import { isRight, letterOf, type State } from "../../../activities/counting/index.ts";
import { numeral } from "../../../text/words.ts";
import { PrintedProse } from "../../kit/printed-prose.tsx";
import type { FigureProps } from "../../widget.ts";

/** Each part has a line for its answer. An answer key fills it in. */
export function Figure({ state }: FigureProps<unknown, unknown, State>) {
  const { question, parts } = state;
  return (
    <div style="text-align:start">
      <p>
        <PrintedProse text={question} />
      </p>
      {parts.map(({ ask, answer, explanation }, part) => (
        <p key={letterOf(part)} style="border-bottom:1px dotted">
          {parts.length > 1 && letterOf(part)} <PrintedProse text={ask} />
          <span style="display:block;min-height:2em">
            {isRight(state, part) && (
              <>
                <b>{numeral(BigInt(answer))}.</b> <PrintedProse text={explanation} />
              </>
            )}
          </span>
        </p>
      ))}
    </div>
  );
}
