/** The exercises of the course's chapters, and attempts that an earlier version stored. */
import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { readExercise } from "../../src/activities/exercise.ts";
import { Play } from "../../src/activities/play.ts";
import { pose } from "../../src/activities/pose.ts";
import { reading } from "./playing.ts";

/** The options of each of a chapter's widgets, by id. */
export function fencesIn(chapter) {
  const text = readFileSync(`src/chapters/${chapter}.md`, "utf8");
  const fences = [...text.matchAll(/^```play .*\n([\s\S]*?)^```/gm)].map(([, body]) => parse(body));
  return Object.fromEntries(fences.map((options) => [options.id, options]));
}

export async function beginVersion1(activity, raw) {
  const { options, settings } = readExercise(activity, raw);
  const recipe = { options, seed: settings.seed, version: 1 };
  return Play.start(activity, await pose(activity, recipe, reading()));
}
