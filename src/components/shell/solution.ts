/** Stepping through a solution or an attempt. It is played on a copy, so the student's own position stays as it is. */
import { useLayoutEffect, useState } from "preact/hooks";
import type { Play } from "../../activities/play.ts";
import { InputError } from "../../text/input-error.ts";
import { count } from "../../text/words.ts";
import { useJob } from "../kit/job.ts";
import { type RunOptions, useServices, useTasks } from "./services.ts";
import type { Session } from "./session.ts";
import type { SolverTasks } from "./worker-calls.ts";

interface Walkthrough {
  /** The position before any step, and after each. */
  readonly plays: readonly Play[];
  readonly moves: readonly unknown[];
  readonly opening: string;
  readonly step: number;
}

function replayOf(play: Play): Walkthrough {
  const opening = "This is where the attempt began.";
  return { plays: play.history, moves: play.moves, opening, step: 0 };
}

export function useSolution(session: Session) {
  const { review = false } = session.setting;
  const { announce } = useServices();
  const run = useTasks<SolverTasks>();
  const job = useJob();
  const [open, setOpen] = useState(review);
  const [walk, setWalk] = useState(() => (review ? replayOf(session.play) : undefined));

  /** From where the student stands if that can be done, and otherwise from the start. */
  async function solveFrom(play: Play, options: RunOptions<unknown>): Promise<Walkthrough> {
    const solution = await run("solve", { puzzle: play.posed.puzzle, moves: play.moves }, options);
    if (solution.status !== "found") {
      if (play.begun) return solveFrom(play.reset(), options);
      throw new InputError(solution.why);
    }
    const { moves } = solution;
    const findings = await session.setting.prepare(play.posed.puzzle, moves);
    let from = play;
    for (let i = 0; i < solution.undo; i++) from = from.undo();
    const back = solution.undo > 0 ? `${count(solution.undo, "move")} back` : "where you are";
    const opening = `This solution begins ${from.begun ? back : "at the start"}.`;
    const plays = [from];
    for (const [i, move] of moves.entries()) plays.push(plays[i].after(move, findings[i]));
    return { plays, moves, opening, step: 0 };
  }

  function reveal(): void {
    job.start(async (options) => {
      const { play } = session;
      const found = await solveFrom(play.solved ? play.reset() : play, options);
      if (!play.solved) session.update(session.play.withHelp({ revealed: true }));
      setWalk(found);
      announce(found.opening);
    });
  }

  function goTo(step: number): void {
    if (!walk) return;
    setWalk({ ...walk, step });
    const { narration, verdict } = walk.plays[step];
    announce(step === 0 ? walk.opening : `${narration} ${verdict.why}`);
  }

  function ask(): void {
    setOpen(true);
    if (session.play.solved || session.play.help.revealed) reveal();
  }

  function replay(): void {
    setOpen(true);
    setWalk(replayOf(session.play));
  }

  function close(): void {
    job.cancel();
    setOpen(false);
    setWalk(undefined);
  }

  // What one student has asked to see is not shown to the next.
  useLayoutEffect(() => close, [session]);

  const preview = walk?.plays[walk.step];
  return {
    open,
    walk,
    preview,
    upcoming: walk?.moves[walk.step],
    job,
    ask,
    replay,
    reveal,
    goTo,
    close,
  };
}

export type SolutionControl = ReturnType<typeof useSolution>;
