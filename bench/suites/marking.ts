import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { type Activity, isActivity } from "../../src/activities/activity.ts";
import type { Attempt } from "../../src/activities/attempt.ts";
import { writeHandIn } from "../../src/activities/coursework/hand-in.ts";
import { readExercise } from "../../src/activities/exercise.ts";
import { Play } from "../../src/activities/play.ts";
import { pose } from "../../src/activities/pose.ts";
import { seedFor } from "../../src/activities/student.ts";
import { surroundings } from "../../src/cli/surroundings.ts";
import { type Design, elementTag } from "../../src/export/snippets.ts";
import { stepBudget } from "../../src/math/budget.ts";
import { range } from "../../src/math/lists.ts";
import { duration, outputOf, print, timed } from "../measure.ts";

const STUDENTS = 1000;

/** Each is personal, so no puzzle is posed twice. */
const WORK: readonly Design[] = [
  { widget: "planarity", options: { kind: "non-planar", size: "9" } },
  { widget: "colouring", options: {} },
  { widget: "counting", options: {} },
  { widget: "flood", options: {} },
  { widget: "cube", options: {} },
].map(({ widget, options }) => ({
  widget,
  options: { ...options, id: widget, personal: "true" } as Design["options"],
  files: {},
}));

const { catalogue, read } = await surroundings();

async function solved(activity: Activity, design: Design, student: string): Promise<Attempt> {
  const { options, settings } = readExercise(activity, design.options);
  const start = Play.start(
    activity,
    await pose(
      activity,
      { options, seed: seedFor(settings, student), version: activity.version },
      read,
    ),
  );
  const solution = activity.solve(start.state, stepBudget(1e8));
  return (solution.status === "found" ? solution.moves : []).reduce<Play>(
    (play, move) => play.after(move),
    start,
  ).attempt;
}

const handIns: Record<string, Uint8Array> = {};
const began = performance.now();
for (const student of range(STUDENTS).map((i) => `S${i}`)) {
  const entries = [];
  for (const design of WORK) {
    const { subject } = await catalogue.entry(design.widget);
    if (isActivity(subject)) {
      entries.push({
        page: "",
        exercise: design.widget,
        attempt: await solved(subject, design, student),
      });
    }
  }
  const { name, text } = writeHandIn(student, entries);
  handIns[name] = strToU8(text);
}
const solving = performance.now() - began;

const folder = mkdtempSync(join(tmpdir(), "playproof-bench-"));
const [zip, page] = [join(folder, "hand-ins.zip"), join(folder, "work.html")];
writeFileSync(zip, zipSync(handIns));
writeFileSync(page, WORK.map((design) => elementTag(design)).join("\n"));
const { result, milliseconds } = timed(() =>
  outputOf(process.execPath, [
    "lib/cli/main.js",
    "mark",
    zip,
    "--exercises",
    page,
    "--out",
    folder,
  ]),
);
rmSync(folder, { recursive: true });

print("playproof mark, five personal exercises each", duration(milliseconds));
print(`  ${result?.trim().split("\n").at(-1)}`, "");
print("  posing and solving the same puzzles, as a baseline", duration(solving));
