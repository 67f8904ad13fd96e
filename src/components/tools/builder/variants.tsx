import { useEffect, useState } from "preact/hooks";
import { type Definition, isActivity } from "../../../activities/activity.ts";
import { readerFor } from "../../../activities/coursework/examiner.ts";
import { readExercise } from "../../../activities/exercise.ts";
import { countVariants, variantsWarning } from "../../../activities/variants.ts";
import type { Design } from "../../../export/snippets.ts";
import type { Kit } from "../../../export/standalone.ts";

const PAUSE_MILLISECONDS = 800;

/** Warns of a personal exercise that has few variants. The preview says what is wrong with bad options. */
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
    if (design.options.personal !== "true" || !isActivity(subject)) return;
    const exercise = readExercise(subject, design.options);
    const variants = await countVariants(subject, exercise, readerFor(design, kit.readBuiltIn));
    setFound({ of: design, warning: variantsWarning(variants) });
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
