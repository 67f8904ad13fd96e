/** A sealed exercise is published without its answers, by every route that publishes anything. */
import { isActivity, type Sealing } from "../activities/activity.ts";
import { asAttributes } from "../activities/attributes.ts";
import { readerFor } from "../activities/coursework/examiner.ts";
import { COMMON_OPTIONS, readExercise } from "../activities/exercise.ts";
import { InputError } from "../text/input-error.ts";
import type { Design } from "./snippets.ts";
import type { Kit } from "./standalone.ts";

type Widgets = Pick<Kit, "entry" | "readBuiltIn">;

/** A design that is not sealed is given back as it is. */
export function published(design: Design, sealing: Sealing | undefined): Design {
  if (!sealing) return design;
  const common = Object.entries(design.options).filter(
    ([name]) => name in COMMON_OPTIONS && name !== "src",
  );
  const options = { ...Object.fromEntries(common), ...asAttributes(sealing.published) };
  return { widget: design.widget, options: { ...options, reveal: "false" }, files: {} };
}

export async function sealingOf(design: Design, kit: Widgets): Promise<Sealing | undefined> {
  const { subject } = await kit.entry(design.widget);
  if (!isActivity(subject) || !subject.sealing) return undefined;
  const { options } = readExercise(subject, design.options);
  return subject.sealing(await subject.load(options, readerFor(design, kit.readBuiltIn)));
}

/** A package reports a mark from the student's browser, which has no answers to mark by. */
export async function checkFitForScorm(designs: readonly Design[], kit: Widgets): Promise<void> {
  for (const design of designs) {
    if (!(await sealingOf(design, kit))) continue;
    throw new InputError(
      "A SCORM package cannot mark a sealed question, since it would need the answers. Export it as HTML, and mark the hand-ins with “playproof mark”.",
    );
  }
}
