import { useEffect, useState } from "preact/hooks";
import { survey } from "../../../../activities/adventure/survey.ts";
import { type Analysis, isSettled } from "../../../../math/adventure/analyse.ts";
import type { Game } from "../../../../math/adventure/game.ts";
import { type Job, useJob } from "../../../kit/job.ts";
import { useTasks } from "../../../shell/services.ts";
import type { tasks } from "../index.ts";

/** The judge's small search answers at once. What it leaves open goes to a worker. */
export function useAnalysis(game: Game): { analysis: Analysis; job: Job } {
  const run = useTasks<typeof tasks>();
  const job = useJob();
  const [deep, setDeep] = useState<{ game: Game; analysis: Analysis }>();

  useEffect(() => {
    if (isSettled(survey(game))) return undefined;
    job.start(async (options) => setDeep({ game, analysis: await run("analyse", game, options) }));
    return job.cancel;
  }, [game]);

  return { analysis: deep?.game === game ? deep.analysis : survey(game), job };
}
