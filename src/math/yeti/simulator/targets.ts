/** Palencsár and Szilágyi's four design targets, and the choice of a parameter by them. */
import { leastBy, range } from "../../lists.ts";
import type { Scenario } from "./simulate.ts";
import type { Study } from "./study.ts";
import { type Estimate, percentage, type Tally } from "./tally.ts";

export interface Target {
  readonly name: string;
  readonly aim: string;
  readonly found: string;
  readonly met: boolean;
  /** Whether the 95% interval reaches across the limit. */
  readonly isClose: boolean;
}

function atMost(limit: number, { value, low, high }: Estimate) {
  const found = `${value.toFixed(value < 10 ? 2 : 1)}%`;
  return { found, met: value <= limit, isClose: low <= limit && limit < high };
}

/** The paper gives coverage no numbers, so these are ours. */
function coverage({ pairs, convergentPairs, equalPairs }: Tally): Target {
  const share = (part: number) => (100 * part) / Math.max(1, pairs);
  const rarer = share(Math.min(convergentPairs, pairs - convergentPairs));
  return {
    name: "Coverage",
    aim: "Each class gives a quarter of the pairs, and under half are equalities",
    found: `${rarer.toFixed(0)}% and ${share(equalPairs).toFixed(0)}%`,
    met: rarer >= 25 && share(equalPairs) < 50,
    isClose: false,
  };
}

function knowledgeOverLuck({ games, win }: Tally): Target {
  return {
    name: "Knowledge over luck",
    aim: "Experienced optimal play loses at most 15%",
    ...atMost(15, percentage(games - win, games)),
  };
}

export function checkTargets({ chosen, beginner, experienced }: Study): Target[] {
  const pace = chosen.pairs / chosen.rounds;
  return [
    coverage(chosen),
    {
      name: "Seamless start",
      aim: "At most 1% of first hands have no easy pair",
      ...atMost(1, percentage(beginner.stalled, beginner.games)),
    },
    {
      name: "Incentive",
      aim: "At least two pairs are laid a round",
      found: pace.toFixed(2),
      met: pace >= 2,
      isClose: false,
    },
    knowledgeOverLuck(experienced),
  ];
}

export interface Sweep {
  readonly label: string;
  readonly values: readonly number[];
  /** How one is chosen from the values that meet most targets. */
  readonly preference: string;
  vary(scenario: Scenario, value: number): Scenario;
  cost(value: number, study: Study): number;
}

const from = (first: number, last: number) => range(last - first + 1).map((i) => first + i);

export const SWEEPS = {
  hand: {
    label: "Cards in hand",
    values: from(6, 16),
    preference: "the smallest",
    vary: (scenario, hand) => ({ ...scenario, hand }),
    cost: (hand) => hand,
  },
  yetis: {
    label: "Yetis",
    values: from(12, 24),
    preference: "the nearest to one new Yeti a round",
    vary: (scenario, yetis) => ({ ...scenario, yetis }),
    cost: (_, { chosen }) => Math.abs(chosen.yetis / chosen.rounds - 1),
  },
  mat: {
    label: "Grey fields",
    values: from(0, 8),
    preference: "the smallest",
    vary: (scenario, grey) => ({ ...scenario, mat: scenario.mat.with(2, grey) }),
    cost: (grey) => grey,
  },
  avalanches: {
    label: "Grey avalanches",
    values: from(0, 8),
    preference: "the smallest",
    vary: (scenario, grey) => ({ ...scenario, avalanches: scenario.avalanches.with(2, grey) }),
    cost: (grey) => grey,
  },
} satisfies Record<string, Sweep>;

export interface SweepPoint {
  readonly value: number;
  readonly study: Study;
}

export function targetsMet(study: Study): number {
  return checkTargets(study).filter(({ met }) => met).length;
}

/** A game that even good players often lose is never recommended, whatever else it achieves. */
export function recommend(sweep: Sweep, points: readonly SweepPoint[]): SweepPoint | undefined {
  const winnable = points.filter(({ study }) => knowledgeOverLuck(study.experienced).met);
  const most = Math.max(...winnable.map(({ study }) => targetsMet(study)));
  const best = winnable.filter(({ study }) => targetsMet(study) === most);
  return leastBy(best, ({ value, study }) => sweep.cost(value, study));
}
