/** The page's side of a widget's workers. */
import { proxy, type Remote, wrap } from "comlink";
import { InputError } from "../../text/input-error.ts";
import type { Site } from "../embed/contract.ts";
import type { RunOptions, Services } from "./services.ts";
import type { Call, Update } from "./worker-calls.ts";

const USUAL_SECONDS = 20;
const IDLE_MILLISECONDS = 60_000;

interface Helper {
  readonly worker: Worker;
  readonly call: Remote<Call>;
  dismissal?: ReturnType<typeof setTimeout>;
}

/** Workers wait here for a while, so that the tables they have built serve the next call too. */
const idle = new Set<Helper>();

/** A worker cannot be started from another origin, so its source comes as text. */
async function hire(site: Site, widget: string): Promise<Helper> {
  const [waiting] = idle;
  if (waiting) {
    idle.delete(waiting);
    clearTimeout(waiting.dismissal);
    return waiting;
  }
  const source = String(await site.load(`${widget}/worker.js`));
  const worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  return { worker, call: wrap<Call>(worker) };
}

function release(helper: Helper): void {
  idle.add(helper);
  helper.dismissal = setTimeout(() => {
    idle.delete(helper);
    helper.worker.terminate();
  }, IDLE_MILLISECONDS);
}

/** Calls made together each get a worker of their own. */
export async function runInWorker(
  { site, read }: Pick<Services, "site" | "read">,
  widget: string,
  task: string,
  input: unknown,
  { seconds = USUAL_SECONDS, signal, onProgress, onPartial }: RunOptions<unknown>,
): Promise<unknown> {
  const helper = await hire(site, widget);
  let running = true;
  const tell = (update: Update) => {
    // Updates have a channel of their own, and can arrive after the result.
    if (!running) return;
    if ("progress" in update) onProgress?.(update.progress);
    else onPartial?.(update.partial);
  };
  const interrupted = new Promise<never>((_, reject) => {
    if (signal?.aborted) reject(signal.reason);
    signal?.addEventListener("abort", () => reject(signal.reason));
    helper.worker.onerror = () => reject(new Error("This page does not let the solver run."));
  });

  try {
    const result = await Promise.race([
      interrupted,
      helper.call(
        task,
        input,
        seconds,
        proxy(tell),
        proxy((path: string) => read(path)),
      ),
    ]);
    release(helper);
    return result;
  } catch (error) {
    helper.worker.terminate();
    // An error loses its class on the way from a worker.
    throw error instanceof Error && error.name === "InputError"
      ? new InputError(error.message)
      : error;
  } finally {
    running = false;
  }
}
