import { advantage } from "../../math/adventure/chances.ts";
import { shortestWin } from "../../math/adventure/compass.ts";
import { editsBetween } from "../../math/adventure/edits.ts";
import type { Game } from "../../math/adventure/game.ts";
import { routeName } from "../../math/adventure/wording.ts";
import { verbatim } from "../../text/verbatim.ts";
import { count, numeral } from "../../text/words.ts";
import type { Verdict } from "../activity.ts";
import { open, solved, undecided } from "../kit/verdicts.ts";
import { waysOn } from "./apply.ts";
import { hasArrived, here, type Mode, type Move, type State } from "./state.ts";
import { compassOf, JUDGING_STATES, survey } from "./survey.ts";

const UNKNOWN = undecided(
  `Unknown: a search of ${numeral(JUDGING_STATES)} states does not settle this.`,
);

const locations = (amount: number) => count(amount, "location");

function underWay(state: State): Verdict {
  return open(waysOn(state).length > 0 ? "" : "No exit is open, so this play is lost. Try again.");
}

function judgePlay(state: State): Verdict {
  if (!hasArrived(state)) return underWay(state);
  if (editsBetween(state.original, state.game) > 0) {
    return open("You won your edited game. Only the game as it was set earns a score.");
  }
  return solved(`You reached a goal, visiting ${locations(state.route.length)}.`);
}

function judgeShortest(state: State): Verdict {
  if (!hasArrived(state)) return underWay(state);
  const { length } = state.route;
  return length === survey(state.original).win?.length
    ? solved(`A win in ${locations(length)}, and none is shorter.`)
    : open(`That wins in ${locations(length)}, but there is a shorter way.`);
}

function judgeTrap(state: State): Verdict {
  const position = here(state);
  if (hasArrived(state)) return open("That is a win, and you were asked for a trap. Try again.");
  if (!position || !state.claimed) return open();
  const compass = compassOf(state.original);
  const canWin = compass.canWin(position);
  if (canWin === undefined) return UNKNOWN;
  if (!canWin) return solved("Trapped: whatever you and the dice do now, no goal can be reached.");
  const escapeRoute = shortestWin(state.world, compass, [position]);
  const evidence = escapeRoute ? `: ${routeName(state.game, escapeRoute)}` : "";
  return open(verbatim(`Not yet. You can still win from here${evidence}.`));
}

/** What keeps a game from being sound and always winnable, if anything does. */
function unfairness(game: Game): Verdict | undefined {
  const { faults, winnable, fairness } = survey(game);
  if (faults.length > 0) return open(verbatim(faults[0].message));
  if (winnable === false) return open("No play wins this game.");
  if (fairness.basis === "unknown") return UNKNOWN;
  if (fairness.basis !== "trap") return undefined;
  return open(verbatim(`Not fair: ${routeName(game, fairness.route)} ends in a trap.`));
}

function endsOf({ nodes }: Game): string {
  const ends = nodes.flatMap((node) =>
    node.kind === "location" && (node.start || node.goal)
      ? [JSON.stringify([node.name, node.start, node.goal])]
      : [],
  );
  return ends.sort().join();
}

export function judgeRepair(original: Game, game: Game): Verdict {
  const edits = editsBetween(original, game);
  if (edits === 0) return open();
  if (edits > 1) return open(`That is ${edits} edits, and you may make one. Undo to try another.`);
  if (endsOf(game) !== endsOf(original)) return open("The starts and goals must stay as they are.");
  const flaw = unfairness(game);
  if (flaw) return flaw;
  const [before, after] = [survey(original).win, survey(game).win];
  if (!after) return UNKNOWN;
  if (before && after.length < before.length) {
    return open(
      `Fair, but too easy: a win takes ${locations(after.length)}, not ${before.length}.`,
    );
  }
  return solved("Repaired in one edit: a goal now stays within reach, whatever happens.");
}

export function judgeDesign({ game, ratio, length }: State): Verdict {
  const flaw = unfairness(game);
  if (flaw) return flaw;
  const { win, chances } = survey(game);
  if (!win || !chances) return UNKNOWN;
  if (win.length < length) {
    return open(`The shortest win has ${locations(win.length)}. It needs at least ${length}.`);
  }
  const factor = advantage(chances);
  const effect = `Skill multiplies the chance by ${factor.toFraction()}`;
  return factor.gte(ratio)
    ? solved(`${effect}, from ${chances.unskilled} to ${chances.skilled}, and the game is fair.`)
    : open(`${effect}. It needs to be at least ${ratio}.`);
}

const JUDGES: Record<Mode, (state: State) => Verdict> = {
  play: judgePlay,
  shortest: judgeShortest,
  trap: judgeTrap,
  repair: ({ original, game }) => judgeRepair(original, game),
  design: judgeDesign,
};

export function judge(state: State): Verdict {
  return JUDGES[state.mode](state);
}

/** Whether the move hands in an answer. A design has none until it works, and nor has plain play. */
function isAnswer(before: State, move: Move, after: State): boolean {
  if (after.mode === "trap") return move.type === "claim";
  if (after.mode === "shortest") return hasArrived(after);
  if (after.mode !== "repair" || editsBetween(before.game, after.game) === 0) return false;
  return editsBetween(after.original, after.game) > 0;
}

export function isWrong(before: State, move: Move, after: State): boolean {
  return !after.isVersion1 && isAnswer(before, move, after) && judge(after).status === "open";
}
