import type { Play } from "../../activities/play.ts";
import { Icon } from "../kit/icons.tsx";
import { Prose } from "../kit/maths.tsx";
import { percent } from "./terms.tsx";

interface Props {
  readonly play: Play;
  /** What it has earned, if it is the set puzzle. */
  readonly mark?: number;
  /** Why the latest move or request came to nothing. */
  readonly problem?: string;
  /** Whether something else needs the room, unless there is a verdict to give. */
  readonly quiet: boolean;
}

/** The line under the view. Its words reach screen readers through the live region. */
export function Status({ play, mark = 1, problem, quiet }: Props) {
  const { status, why } = play.verdict;
  if (problem) return <Line tone="bad" text={problem} />;
  if (status === "solved") {
    const cost = mark < 1 ? ` Your mark is ${percent(mark)}.` : "";
    const note = play.help.revealed ? " It scores nothing, since the solution was shown." : cost;
    return <Line tone="good" text={`${why}${note}`} />;
  }
  if (why) return <Line tone={status === "lost" ? "bad" : "note"} text={why} />;
  return quiet ? null : <Line tone="plain" text={play.narration} />;
}

const ICONS = { good: "tick", bad: "warning", note: "info", plain: undefined } as const;

function Line({ tone, text }: { tone: keyof typeof ICONS; text: string }) {
  const icon = ICONS[tone];
  return (
    <div class={`status ${tone}`}>
      {icon && <Icon name={icon} />}
      <p>
        <Prose text={text} />
      </p>
    </div>
  );
}
