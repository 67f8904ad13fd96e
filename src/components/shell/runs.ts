/** Runs: one practice puzzle after another, against the clock or until one is given up. */
import { useEffect, useState } from "preact/hooks";
import { count } from "../../text/words.ts";
import { useJob } from "../kit/job.ts";
import type { Records } from "./saves.ts";
import { useServices } from "./services.ts";
import type { Session } from "./session.ts";

/** Long enough to see the verdict. */
const PAUSE_MILLISECONDS = 1200;

export type RunKind = "timed" | "endless";

export interface Run {
  readonly kind: RunKind;
  readonly solved: number;
  readonly began: number;
  readonly puzzleBegan: number;
  /** The seed of the last puzzle counted, so that undoing and redoing it earns nothing. */
  readonly counted?: string;
}

export function useRun(session: Session) {
  const { announce } = useServices();
  const job = useJob();
  const [current, setCurrent] = useState<Run>();
  const [result, setResult] = useState<string>();
  const records = session.saves.get("records");
  const { over, solved, posed } = session.play;

  function record(changes: Records): void {
    session.saves.put({ records: { ...session.saves.get("records"), ...changes } });
  }

  function start(kind: RunKind): void {
    job.start(async () => {
      await session.practise();
      setResult(undefined);
      setCurrent({ kind, solved: 0, began: Date.now(), puzzleBegan: Date.now() });
    });
  }

  function nextPuzzle(): void {
    job.start(async () => {
      await session.skip();
      setCurrent((run) => run && { ...run, puzzleBegan: Date.now() });
    });
  }

  function end(reason = "The run is over."): void {
    if (!current) return;
    const best = records[current.kind] ?? 0;
    if (current.solved > best) record({ [current.kind]: current.solved });
    const standing = current.solved > best ? "That is your best yet." : `Your best is ${best}.`;
    const text = `${reason} You solved ${count(current.solved, "puzzle")}. ${standing}`;
    setCurrent(undefined);
    setResult(text);
    announce(text);
  }

  useEffect(() => setCurrent(undefined), [session]);

  useEffect(() => {
    if (!current || !over || current.counted === posed.seed) return;
    if (!solved && current.kind === "endless") return end();
    if (solved) {
      record({ fastest: Math.min(records.fastest ?? Infinity, Date.now() - current.puzzleBegan) });
    }
    setCurrent({ ...current, solved: current.solved + Number(solved), counted: posed.seed });
  });

  useEffect(() => {
    if (current?.counted === undefined) return undefined;
    const pause = setTimeout(nextPuzzle, PAUSE_MILLISECONDS);
    return () => clearTimeout(pause);
  }, [current?.counted]);

  return {
    current,
    result: job.error ?? result,
    records,
    start,
    skip: nextPuzzle,
    end,
    dismiss: () => setResult(undefined),
  };
}

export type RunControl = ReturnType<typeof useRun>;
