const MOST_WORKERS = 8;

/**
 * Does the jobs on as many workers as there are cores. `show` is given the results that have come
 * in unbroken order, so what is shown never depends on which worker was quicker.
 */
export async function shareOut<Job, Result>(
  jobs: readonly Job[],
  work: (job: Job) => Promise<Result>,
  show: (results: readonly Result[]) => void,
): Promise<void> {
  const waiting = jobs.entries();
  const early = new Map<number, Result>();
  const inOrder: Result[] = [];

  async function takeJobs(): Promise<void> {
    for (const [place, job] of waiting) {
      early.set(place, await work(job));
      for (let next = early.get(inOrder.length); next; next = early.get(inOrder.length)) {
        inOrder.push(next);
      }
      if (inOrder.length > 0) show([...inOrder]);
    }
  }

  const workers = Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 2);
  await Promise.all(Array.from({ length: workers }, takeJobs));
}
