import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../text/input-error.ts";

export interface JobOptions {
  readonly signal: AbortSignal;
  /** `share` runs from 0 to 1, where the work knows how far it has to go. */
  onProgress(progress: string, share?: number): void;
}

/** Work that takes a while. Starting it again, or leaving, cancels what was under way. */
export interface Job {
  readonly busy: boolean;
  readonly progress?: string;
  readonly share?: number;
  /** Why the latest work failed. */
  readonly error?: string;
  /** The options suit a worker's task as they are. */
  start(work: (options: JobOptions) => Promise<unknown>): void;
  cancel(): void;
}

export function useJob(): Job {
  const [status, setStatus] = useState<Pick<Job, "busy" | "progress" | "share" | "error">>({
    busy: false,
  });
  const running = useRef<AbortController | undefined>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  function cancel(): void {
    running.current?.abort();
    setStatus({ busy: false });
  }

  async function start(work: (options: JobOptions) => Promise<unknown>): Promise<void> {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    const update = (next: typeof status) => signal.aborted || setStatus(next);
    update({ busy: true });
    try {
      await work({
        signal,
        onProgress: (progress, share) => update({ busy: true, progress, share }),
      });
      update({ busy: false });
    } catch (error) {
      update({ busy: false, error: messageOf(error) });
    }
  }

  return { ...status, start, cancel };
}
