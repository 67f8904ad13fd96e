/** Deals the words, and scrambles the cube to an exact depth. */

import { decode } from "../../math/cube/coordinates.ts";
import { type Cube, IDENTITY, turned } from "../../math/cube/cube.ts";
import { classicSurvey, type Survey, statesAtDistance, survey } from "../../math/cube/distances.ts";
import { CLASSIC, type Design, designWith, faceReader } from "../../math/cube/faces.ts";
import { FACES } from "../../math/cube/geometry.ts";
import { solvedStates } from "../../math/cube/solved-states.ts";
import { sum } from "../../math/lists.ts";
import type { Random } from "../../math/random.ts";
import { numeral } from "../../text/words.ts";
import { OptionError } from "../options.ts";
import { turnCount } from "./describe.ts";
import type { Inputs } from "./inputs.ts";
import { DEFAULT_DEPTH, DIAMETERS, modeOf, type Options } from "./options.ts";
import type { Puzzle } from "./state.ts";

/** Even in Spanish, where most faces spell something, a few deals in a hundred have one solved state. */
const MOST_DEALS = 400;
const DEALS_PER_WORD = 10;
const FEWEST_DEALS = 4;
/** The solved states that may be listed in all, over deals that turn out to have too many. */
const GOALS_TO_WASTE = 10_000;
const MOST_GOALS = 100_000;

function isFixed(options: Options, { pool }: Inputs): boolean {
  return options.words !== undefined && pool.length === FACES.length;
}

/** A short list soon shows all that it can do, and it is slow to find that a deal fills a large room. */
function dealsToTry(options: Options, inputs: Inputs, room: number): number {
  if (isFixed(options, inputs)) return 0;
  const affordable = Math.max(FEWEST_DEALS, GOALS_TO_WASTE / room);
  return Math.min(MOST_DEALS, DEALS_PER_WORD * inputs.pool.length, affordable);
}

function chooseDesign(options: Options, inputs: Inputs, random: Random): Design {
  const mode = modeOf(options);
  if (mode === "classic") return CLASSIC;
  const { pool, dictionary } = inputs;
  const words = isFixed(options, inputs) ? pool : random.shuffled(pool).slice(0, FACES.length);
  return designWith(mode, words, dictionary);
}

/**
 * How many solved states a cube can have, and still be likely to have a state at the depth. Each is
 * taken to bring the same share of the remaining states nearer than that.
 */
function roomForGoals({ counts, distances }: Survey, depth: number): number {
  const far = distances.length - sum(counts.slice(0, depth));
  let goals = 0;
  for (let left = far; left >= 1 && goals < MOST_GOALS; goals++) {
    left = Math.floor((left * far) / distances.length);
  }
  return goals;
}

/** If it can be helped, a player who follows the goal words should not have further to go. */
function chooseState(around: Survey, classic: Survey, depth: number, random: Random): Cube {
  const states = statesAtDistance(around, depth);
  const near =
    around === classic ? states : states.filter((state) => classic.distances[state] === depth);
  return decode(random.pick(near.length > 0 ? near : states));
}

function scrambleToDepth(options: Options, inputs: Inputs, random: Random) {
  const { metric, depth = DEFAULT_DEPTH } = options;
  if (depth > DIAMETERS[metric]) {
    const furthest = turnCount(DIAMETERS[metric], metric);
    throw new OptionError("depth", `no state is more than ${furthest} from solved.`);
  }
  const classic = classicSurvey(metric, depth);

  /** The distances to a design's solved states, unless it has more than `most` of them. */
  function surveyOf(design: Design, most: number): Survey | undefined {
    const goals = solvedStates(IDENTITY, faceReader(design), most + 1);
    if (goals.length > most) return undefined;
    return goals.length === 1 ? classic : survey(goals, metric, depth);
  }

  function scrambled(design: Design, around: Survey) {
    return { ...design, depth, scrambled: chooseState(around, classic, depth, random) };
  }

  const first = chooseDesign(options, inputs, random);
  let room = roomForGoals(classic, depth);
  for (let deal = 0; deal < dealsToTry(options, inputs, room); deal++) {
    const design = deal === 0 ? first : chooseDesign(options, inputs, random);
    const around = surveyOf(design, room);
    if (!around) continue;
    if (around.counts.length > depth) return scrambled(design, around);
    room = Math.floor(around.counts[0] / 2);
  }

  const around = surveyOf(first, MOST_GOALS);
  if (around && around.counts.length > depth) return scrambled(first, around);
  const cause = around
    ? `no state is more than ${turnCount(around.counts.length - 1, metric)} from solved`
    : `more than the limit of ${numeral(MOST_GOALS)} states are solved already`;
  throw new OptionError("depth", `with ${first.words.join(" ")}, ${cause}.`);
}

export function generate(options: Options, inputs: Inputs, random: Random): Puzzle {
  const { metric, goal, tint } = options;
  const settings = { metric, goal, tint };
  if (inputs.scrambles.length === 0) {
    return { ...settings, ...scrambleToDepth(options, inputs, random) };
  }
  const design = chooseDesign(options, inputs, random);
  return { ...settings, ...design, scrambled: turned(IDENTITY, random.pick(inputs.scrambles)) };
}
