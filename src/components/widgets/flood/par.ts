import { useEffect, useState } from "preact/hooks";
import type { Level } from "../../../math/flood/level.ts";
import type { Flooding } from "../../../math/flood/solver/solve.ts";
import { useTasks } from "../../shell/services.ts";
import type { tasks } from "./index.ts";

export interface Par {
  readonly moves: number;
  readonly proved: boolean;
}

const SECONDS = 10;
/** A level that is being painted changes faster than it is worth solving. */
const PAUSE_MILLISECONDS = 200;

/** The level's par. Unless that comes proved, a worker looks for it and it improves as we watch. */
export function usePar(level: Level): Par | undefined {
  const run = useTasks<typeof tasks>();
  const [found, setFound] = useState<{ of: Level; best: Flooding }>();

  useEffect(() => {
    if (level.proved && level.par) return undefined;
    const search = new AbortController();
    const onPartial = (best: Flooding) => setFound({ of: level, best });
    const options = { seconds: SECONDS, signal: search.signal, onPartial };
    // Where workers are barred, the level is played without a par.
    const begin = () => run("par", level, options).then(onPartial, () => {});
    const timer = setTimeout(begin, PAUSE_MILLISECONDS);
    return () => {
      clearTimeout(timer);
      search.abort();
    };
  }, [level]);

  const stated = level.par ? { moves: level.par, proved: level.proved === true } : undefined;
  if (found?.of !== level) return stated;
  const { moves, lower, proved } = found.best;
  const statedIsBetter = stated && lower <= stated.moves && stated.moves < moves.length;
  return statedIsBetter ? stated : { moves: moves.length, proved };
}

export function describePar({ moves, proved }: Par): string {
  return `Par ${moves}, ${proved ? "proved minimal" : "best known"}`;
}
