import { useEffect, useState } from "preact/hooks";
import { type Definition, isActivity } from "../../../activities/activity.ts";
import { readerFor } from "../../../activities/coursework/examiner.ts";
import { readExercise } from "../../../activities/exercise.ts";
import { countVariants, variantsWarning } from "../../../activities/variants.ts";
import type { Design } from "../../../export/snippets.ts";
import type { Kit } from "../../../export/standalone.ts";
import { InputError, orFault } from "../../../text/input-error.ts";

const PAUSE_MILLISECONDS = 800;

/** Warns of what the build would: a failed audit, or a personal exercise with few variants. The preview says what is wrong with bad options. */
export function Variants({
  design,
  subject,
  kit,
}: {
  design: Design;
  subject: Definition;
  kit: Kit;
}) {
  const [found, setFound] = useState<{ of: Design; warning?: string }>();

  async function check(): Promise<void> {
    if (!isActivity(subject)) return;
    const exercise = readExercise(subject, design.options);
    const read = readerFor(design, kit.readBuiltIn);
    const inputs = subject.audit && (await subject.load(exercise.options, read));
    const doubts = orFault(() => subject.audit?.(inputs) ?? []);
    const warnings = doubts instanceof InputError ? [doubts.message] : [...doubts];
    if (exercise.settings.personal) {
      warnings.push(variantsWarning(await countVariants(subject, exercise, read)) ?? "");
    }
    setFound({ of: design, warning: warnings.join(" ") });
  }

  useEffect(() => {
    const pause = setTimeout(() => check().catch(() => {}), PAUSE_MILLISECONDS);
    return () => clearTimeout(pause);
  }, [design]);

  return found?.of === design && found.warning ? (
    <p class="problem" role="alert">
      {found.warning}
    </p>
  ) : null;
}
