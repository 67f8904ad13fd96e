import { graphOf } from "../../../activities/yeti-lab/index.ts";
import type { Run } from "../../../math/yeti/simulator/simulate.ts";
import { studyBatches } from "../../../math/yeti/simulator/study.ts";

export { lab as subject } from "../../../activities/yeti-lab/index.ts";
export { Figure } from "./figure.tsx";

export const tasks = {
  graph: graphOf,
  study: ({ run, batches }: { run: Run; batches: readonly number[] }) => studyBatches(run, batches),
};

export const heights = () => [390, 404] as const;
