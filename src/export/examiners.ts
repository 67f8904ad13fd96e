import { isActivity } from "../activities/activity.ts";
import { Examiner } from "../activities/coursework/examiner.ts";
import { exercisesIn } from "../activities/coursework/pasted-work.ts";
import type { SetExercise } from "../activities/coursework/set-work.ts";
import { InputError } from "../text/input-error.ts";
import type { Kit } from "./standalone.ts";

/** The exercises in a lecturer's own page. `readBeside` gives a file that one of them names. */
export async function exercisesOfPage(
  text: string,
  kit: Kit,
  readBeside: (path: string) => string | undefined,
): Promise<SetExercise[]> {
  const exercises = await exercisesIn(text, async (name) =>
    kit.widgets.includes(name) ? (await kit.entry(name)).subject : undefined,
  );
  return exercises.map((exercise) => {
    const { src } = exercise.options;
    const file = src === undefined ? undefined : (exercise.files[src] ?? readBeside(src));
    return file === undefined
      ? exercise
      : { ...exercise, files: { ...exercise.files, [src]: file } };
  });
}

/** An examiner for each exercise that carries any weight. */
export async function examinersFor(
  exercises: readonly SetExercise[],
  kit: Kit,
): Promise<Examiner[]> {
  const examiners: Examiner[] = [];
  for (const set of exercises) {
    const { subject } = await kit.entry(set.activity);
    if (isActivity(subject)) examiners.push(await Examiner.of(set, subject, kit.readBuiltIn));
  }
  const weighted = examiners.filter(({ exercise }) => exercise.settings.weight > 0);
  if (weighted.length === 0) {
    throw new InputError("No exercise was found to mark. Give a page that sets some.");
  }
  return weighted;
}
