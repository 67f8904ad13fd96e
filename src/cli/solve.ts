import type { Command } from "commander";
import { stringify } from "yaml";
import type { Activity, JsonObject, Read } from "../activities/activity.ts";
import { readExercise } from "../activities/exercise.ts";
import { numberOption, parseOptions, type RawOptions } from "../activities/options.ts";
import { seedFor } from "../activities/student.ts";
import { timeBudget } from "../math/budget.ts";
import { seededRandom } from "../math/random.ts";
import { activityNamed, splitArguments, surroundings } from "./surroundings.ts";

interface Flags {
  readonly json?: boolean;
  readonly time: string;
  readonly student?: string;
}

export function addSolve(program: Command): void {
  program
    .command("solve")
    .description("give the answer key of each puzzle, with its evidence")
    .usage("<activity> [files...] [--option value]")
    .argument("<activity>")
    .argument(
      "[files...]",
      "files of puzzles, or - for standard input; “playproof list <activity>” gives the options",
    )
    .option("--json", "write one JSON object a line")
    .option("--time <seconds>", "the longest search for one puzzle", "60")
    .option("--student <id>", "the student whose variant of a personal exercise is wanted")
    .allowUnknownOption()
    .action(async (name: string, words: string[], flags: Flags) => {
      const { catalogue, read } = await surroundings();
      const activity = await activityNamed(catalogue, name);
      const { files, options } = splitArguments(words);
      const settings = files.length > 0 ? files.map((src) => ({ ...options, src })) : [options];
      for (const raw of settings) {
        for await (const key of answerKeys(activity, raw, read, flags)) {
          console.log(flags.json ? JSON.stringify(key) : readable(key));
        }
      }
    });
}

async function* answerKeys(
  activity: Activity,
  raw: RawOptions,
  read: Read,
  flags: Flags,
): AsyncGenerator<JsonObject> {
  const { time } = parseOptions<{ time: number }>(
    { time: numberOption("", 0, 1e6) },
    { time: flags.time },
  );
  const { options, settings } = readExercise(
    activity,
    flags.student ? { ...raw, personal: true } : raw,
  );
  const inputs = await activity.load(options, read);
  for (const notice of activity.notices?.(inputs) ?? []) console.error(notice);
  for (const one of activity.separate?.(inputs) ?? [inputs]) {
    const random = seededRandom(seedFor(settings, flags.student ?? ""));
    const puzzle = activity.generate(options, one, random, activity.version);
    yield activity.report(
      puzzle,
      timeBudget(time, () => performance.now()),
    );
  }
}

/** A line for each field. */
function readable(key: JsonObject): string {
  const style = {
    collectionStyle: "flow",
    flowCollectionPadding: false,
    lineWidth: 0,
    aliasDuplicateObjects: false,
  } as const;
  const fields = Object.entries(key).filter(([, value]) => value !== undefined);
  return fields.map(([name, value]) => `${name}: ${stringify(value, style)}`).join("");
}
