/** What stands behind each answer: some sentences, and something to draw. */
import type { State } from "../../../../activities/adventure/state.ts";
import { type Analysis, MOST_STATES } from "../../../../math/adventure/analyse.ts";
import { advantage, type Chances } from "../../../../math/adventure/chances.ts";
import type { Fairness } from "../../../../math/adventure/fairness.ts";
import { STRUCTURAL_RULES } from "../../../../math/adventure/structure.ts";
import { routeName } from "../../../../math/adventure/wording.ts";
import { openExits, type Route } from "../../../../math/adventure/world.ts";
import { count, list, numeral } from "../../../../text/words.ts";
import type { Marks } from "../diagram/picture.tsx";
import { holding } from "../whereabouts.tsx";
import type { Topic } from "./findings.tsx";

export interface Evidence {
  readonly text: string;
  readonly items?: readonly string[];
  /** A route to replay. */
  readonly route?: Route;
  readonly marks?: Marks;
}

const MOST_ITEMS = 100;

const UNKNOWN = {
  text: `Unknown. Searches of up to ${numeral(MOST_STATES)} states have not settled it.`,
};

function fairnessEvidence({ game }: State, fairness: Fairness): Evidence {
  switch (fairness.basis) {
    case "trap": {
      const { route, isShortest } = fairness;
      const which = isShortest ? "A shortest route" : "A route";
      return { text: `${which} into a trap: ${routeName(game, route)}.`, route };
    }
    case "finite":
      return {
        text: `Play can reach ${count(fairness.states, "state")}, and each can reach a goal.`,
      };
    case "empty-handed":
      return { text: "Wherever play leads, even a player who holds nothing can still win." };
    case "abstraction":
      return {
        text: "With every large count read as “this many or more”, each state that play can reach still reaches a goal.",
      };
    case "unknown":
      return UNKNOWN;
  }
}

function policyEvidence(state: State, chances: Chances, length: number): Evidence {
  const { game, world } = state;
  const name = (node: number) => game.nodes[node].name;
  const choices = chances.policy.filter(
    ({ chosen, from }) => chosen && openExits(world, from).length > 1,
  );
  const items = choices.slice(0, MOST_ITEMS).map(({ from, to }) => {
    const held = world.objects.length > 0 ? ` with ${holding(state, from)}` : "";
    return `At ${name(from.location)}${held}, go to ${name(to.location)}.`;
  });
  if (choices.length > MOST_ITEMS) items.push(`And ${numeral(choices.length - MOST_ITEMS)} more.`);
  const factor = advantage(chances).toFraction();
  return {
    text: `The best choices, as drawn, win in ${count(length, "location")} with chance ${chances.skilled}. That is ${factor} times the unskilled chance.`,
    items,
    marks: { trail: chances.policy.map(({ to }) => to) },
  };
}

export function evidenceFor(topic: Topic, state: State, analysis: Analysis): Evidence {
  const { faults, winnable, win, fairness, chances } = analysis;
  if (topic === "structure") {
    return faults.length > 0
      ? { text: "Each link marked “!” breaks a rule.", items: faults.map(({ message }) => message) }
      : { text: `All three rules hold: ${list(Object.values(STRUCTURAL_RULES))}.` };
  }
  if (topic === "fair") return fairnessEvidence(state, fairness);
  if (winnable === false) return { text: "No play reaches a goal, however long it goes on." };
  if (!win) return UNKNOWN;

  const locations = count(win.length, "location");
  const route = routeName(state.game, win);
  if (topic === "winnable") return { text: `A winning route: ${route}.`, route: win };
  if (topic === "shortest") {
    return { text: `No win has fewer than ${locations}: ${route}.`, route: win };
  }
  if (!chances) return UNKNOWN;
  if (topic === "skilled") return policyEvidence(state, chances, win.length);
  return {
    text: `A player who picks every open exit equally often wins in ${locations} with chance ${chances.unskilled}.`,
  };
}
