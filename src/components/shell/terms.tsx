import { type Settings, triesLeft } from "../../activities/exercise.ts";
import type { Play } from "../../activities/play.ts";
import { count } from "../../text/words.ts";

export const percent = (share: number) => `${Math.round(share * 1000) / 10}%`;

/** Whatever costs marks at the set puzzle, said before it is done. */
export function Terms({ settings, play }: { settings: Settings; play: Play }) {
  const { hints, hintCost, tries, tryCost } = settings;
  const { wrong = 0 } = play.help;
  const canBeWrong = play.rules.isWrong !== undefined;
  const left = triesLeft(settings, play.help);
  const terms = [
    canBeWrong && tries && left > 0 && `You have ${count(left, "try", "tries")} left.`,
    canBeWrong &&
      tryCost > 0 &&
      `Each wrong answer costs ${percent(tryCost)} of the mark${wrong > 0 ? `, and you have given ${wrong}` : ""}.`,
    hints > 0 && hintCost > 0 && `Each hint spent costs ${percent(hintCost)} of the mark.`,
  ].filter(Boolean);
  return terms.length > 0 ? <small class="costs">{terms.join(" ")}</small> : null;
}
