/** A week's work, and hand-ins for it. */
import { csvParse } from "d3-dsv";
import { strToU8, zipSync } from "fflate";
import { Examiner } from "../../src/activities/coursework/examiner.ts";
import { gradebook } from "../../src/activities/coursework/gradebook.ts";
import { writeHandIn } from "../../src/activities/coursework/hand-in.ts";
import { markAll } from "../../src/activities/coursework/marking.ts";
import { submissionsIn } from "../../src/activities/coursework/submissions.ts";
import { readExercise } from "../../src/activities/exercise.ts";
import { planarity } from "../../src/activities/planarity/index.ts";
import { seedFor } from "../../src/activities/student.ts";
import { begin, finish, reading } from "./playing.ts";

const SET = {
  fixed: { id: "fixed", graph: "petersen", weight: "3", "hint-cost": "0.1" },
  own: { id: "own", personal: "true", kind: "non-planar" },
};

export const examiners = await Promise.all(
  Object.entries(SET).map(([name, options]) =>
    Examiner.of(
      { page: "week", name, activity: "planarity", options, files: {} },
      planarity,
      reading(),
    ),
  ),
);

export async function solved(name, student = "") {
  const seed = seedFor(readExercise(planarity, SET[name]).settings, student);
  return finish(await begin(planarity, { ...SET[name], seed }));
}

export const entry = (exercise, attempt, best) => ({ page: "week", exercise, attempt, best });
export const file = (student, ...entries) => strToU8(writeHandIn(student, entries).text);

/** Takes a zip, or the files to put in one. */
export function results(files, paper = { examiners }) {
  const zip = files instanceof Uint8Array ? files : zipSync(files);
  return markAll(paper, submissionsIn("all.zip", zip), () => {});
}

export async function marks(files, paper) {
  return [...csvParse(gradebook(await results(files, paper)).slice(1))];
}

export const right = (await solved("fixed")).attempt;
