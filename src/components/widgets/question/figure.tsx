import type { ComponentChildren } from "preact";
import { letterOf, type State } from "../../../activities/question/state.ts";
import { NetworkPicture } from "../../kit/graph/links.tsx";
import { PrintedProse } from "../../kit/printed-prose.tsx";
import type { FigureProps } from "../../widget.ts";
import { Picture } from "./picture.tsx";

/** By the kind of part: what paper needs beside its wording. An answer key gives the `answer` too. */
export type Sheets = Readonly<
  Record<string, (props: { task: never; answer?: string }) => ComponentChildren>
>;

/** Each part has a line for its answer. An answer key fills it in. */
export function figureFor(sheets: Sheets) {
  return function Figure({ state }: FigureProps<unknown, unknown, State>) {
    const { question, network, picture, caption, parts, replies } = state;
    const items = parts.map(({ kind, ask, task }, part) => {
      const [Sheet, reply] = [sheets[kind], replies[part]];
      return (
        <div key={letterOf(part)} style="margin:0.6em 0;border-bottom:1px dotted">
          {parts.length > 1 && letterOf(part)} <PrintedProse text={ask} />
          {Sheet && <Sheet task={task as never} answer={reply?.typed} />}
          <div style="min-height:2em">
            {reply?.status === "right" && <PrintedProse text={reply.says} />}
          </div>
        </div>
      );
    });
    return (
      <div style="text-align:start">
        <p>
          <PrintedProse text={question} />
        </p>
        <div style="max-width:18em">
          {network && <NetworkPicture network={network} />}
          {picture && <Picture svg={picture} />}
          <PrintedProse text={caption} />
        </div>
        {items}
      </div>
    );
  };
}
