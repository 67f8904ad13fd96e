/** The six answers about a game, side by side. */
import type { Analysis } from "../../../../math/adventure/analyse.ts";
import type { Game } from "../../../../math/adventure/game.ts";
import { count, numeral } from "../../../../text/words.ts";
import { JobStatus } from "../../../kit/job-status.tsx";
import { useStyles } from "../../../shell/services.ts";
import styles from "./analysis.css";
import { useAnalysis } from "./use-analysis.ts";

export type Topic = "structure" | "winnable" | "fair" | "shortest" | "unskilled" | "skilled";

interface Finding {
  readonly topic: Topic;
  readonly label: string;
  readonly answer?: string;
  readonly isGood?: boolean;
}

const LONGEST_FRACTION = 13;

function yesOrNo(isGood: boolean | undefined): Pick<Finding, "answer" | "isGood"> {
  return isGood === undefined ? {} : { answer: isGood ? "Yes" : "No", isGood };
}

/** A fraction too long for its tile is cut short, and given in full with its evidence. */
function brief(fraction: string | undefined): string | undefined {
  if (fraction && fraction.length > LONGEST_FRACTION) return `${fraction.slice(0, 9)}…`;
  return fraction?.replace(/\/1$/, "");
}

function findingsOf({ faults, winnable, alwaysWinnable, win, chances }: Analysis): Finding[] {
  const isSound = faults.length === 0;
  const structure = isSound ? "Sound" : count(faults.length, "fault");
  const shortest = winnable === false ? "None" : win && numeral(win.length);
  return [
    { topic: "structure", label: "Structure", answer: structure, isGood: isSound },
    { topic: "winnable", label: "Winnable", ...yesOrNo(winnable) },
    { topic: "fair", label: "Always winnable", ...yesOrNo(alwaysWinnable) },
    { topic: "shortest", label: "Shortest win", answer: shortest },
    { topic: "unskilled", label: "Unskilled", answer: brief(chances?.unskilled) },
    { topic: "skilled", label: "Skilled", answer: brief(chances?.skilled) },
  ];
}

interface Props {
  readonly analysis: Analysis;
  readonly busy: boolean;
  readonly topic?: Topic;
  /** With it, each answer is a button that shows its evidence. */
  choose?(topic: Topic): void;
}

export function Findings({ analysis, busy, topic: current, choose }: Props) {
  useStyles(styles);
  return (
    <fieldset class="findings" aria-label="Analysis">
      {findingsOf(analysis).map(({ topic, label, answer, isGood }) => {
        const words = (
          <>
            <small>{label}</small>{" "}
            <strong data-good={isGood}>{answer ?? (busy ? "Working…" : "Unknown")}</strong>
          </>
        );
        return choose ? (
          <button
            key={topic}
            type="button"
            aria-pressed={topic === current}
            onClick={() => choose(topic)}
          >
            {words}
          </button>
        ) : (
          <p key={topic} data-topic={topic}>
            {words}
          </p>
        );
      })}
    </fieldset>
  );
}

/** The answers, following a game as it is edited. */
export function LiveFindings({ game }: { game: Game }) {
  const { analysis, job } = useAnalysis(game);
  return (
    <>
      <Findings analysis={analysis} busy={job.busy} />
      {job.error && <JobStatus job={job} />}
    </>
  );
}
