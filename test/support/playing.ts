import { readFileSync } from "node:fs";
import { readExercise } from "../../src/activities/exercise.ts";
import { Play } from "../../src/activities/play.ts";
import { pose, poseFrom } from "../../src/activities/pose.ts";
import { REGISTRY } from "../../src/components/registry.ts";
import { dataFiles, reader } from "../../src/course/files.ts";
import { stepBudget } from "../../src/math/budget.ts";
import { InputError } from "../../src/text/input-error.ts";

const BUILT_INS = dataFiles(Object.keys(REGISTRY));

export const ample = () => stepBudget(2_000_000_000);

/** Reads the package's data, and these files by name. */
export function reading(files = {}) {
  return reader(BUILT_INS, async (path) => {
    if (!(path in files)) throw new InputError(`There is no file ${path}.`);
    return files[path];
  });
}

/** A puzzle at its start, from options as an author would write them. */
export async function begin(activity, raw = {}, files = {}) {
  const { options, settings } = readExercise(activity, raw);
  const recipe = { options, seed: settings.seed, version: activity.version };
  return Play.start(activity, await pose(activity, recipe, reading(files)));
}

/** The same puzzle at its start, under the rules of an earlier version. */
export const inVersion = ({ rules, posed }, version) =>
  Play.start(rules, poseFrom(rules, { ...posed, version }, posed.inputs));

export const after = (play, ...moves) => moves.reduce((sofar, move) => sofar.after(move), play);

/** The play once the solver's solution from here has been followed. */
export function finish(play) {
  const solution = play.rules.solve(play.state, ample());
  if (solution.status !== "found") throw new Error(`No solution: ${solution.why}`);
  let from = play;
  for (let i = 0; i < solution.undo; i++) from = from.undo();
  return after(from, ...JSON.parse(JSON.stringify(solution.moves)));
}

export const fixture = (path) => readFileSync(`test/fixtures/${path}`, "utf8");

export const fixtureLines = (path) =>
  fixture(path)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
