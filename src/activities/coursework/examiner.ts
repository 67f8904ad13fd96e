/** Marks attempts at one exercise, on a puzzle posed afresh from the lecturer's own options. */

import * as v from "valibot";
import { type Budget, stepBudget } from "../../math/budget.ts";
import { digest } from "../../math/hash.ts";
import { InputError } from "../../text/input-error.ts";
import { withoutDelimiters } from "../../text/tex-spans.ts";
import { numeral, quote } from "../../text/words.ts";
import type { Activity, Read, Sealing, Writing } from "../activity.ts";
import { type Attempt, bestSchema, parseAttempt } from "../attempt.ts";
import { isBuiltIn } from "../built-in.ts";
import { type Exercise, markFor, readExercise, shareKept } from "../exercise.ts";
import { Play, TooSlow } from "../play.ts";
import { type Posed, poseFrom } from "../pose.ts";
import { ownerOfSeed, seedToReplay } from "../student.ts";
import type { HandInEntry } from "./hand-in.ts";
import type { SetExercise } from "./set-work.ts";
import { isAttempt } from "./work.ts";

/** No move is begun past these. One check of a program may take 100,000,000. */
const STEP_LIMITS = { attempt: 100_000_000, student: 500_000_000 } as const;

type Flaw = "damaged" | "outdated" | "altered" | "slow" | "sealed";

export interface Outcome {
  readonly status: "solved" | "written" | "unfinished" | "revealed" | Flaw;
  /** From 0 to 1, after the cost of hints. */
  readonly mark: number;
  /** Where the student stopped, or what is wrong with the attempt. */
  readonly note: string;
  /** Only an attempt that replays has one. */
  readonly attempt?: Attempt;
  /** The answers that a person must mark. The cost of hints has been taken from their shares. */
  readonly writings?: readonly Writing[];
}

/** Whose attempts are being marked, and the steps that are left for all of them. */
export interface Candidate {
  readonly student: string;
  readonly steps: Budget;
}

export function candidate(student: string): Candidate {
  return { student, steps: stepBudget(STEP_LIMITS.student) };
}

const refused = (status: Flaw, note: string): Outcome => ({ status, mark: 0, note });

export function isFlawed({ attempt }: Outcome): boolean {
  return attempt === undefined;
}

/** The higher mark; and of equal marks, the one that was solved, has more written, or at least replays. */
export function better(a: Outcome, b: Outcome): Outcome {
  const rank = (outcome: Outcome) =>
    Number(outcome.status === "solved") +
    (outcome.writings?.length ?? 0) -
    Number(isFlawed(outcome));
  return (b.mark - a.mark || rank(b) - rank(a)) > 0 ? b : a;
}

/** The exercise's own files, and the course's. */
export function readerFor({ files }: Pick<SetExercise, "files">, readBuiltIn: Read): Read {
  return async (path) => {
    if (isBuiltIn(path)) return readBuiltIn(path);
    if (Object.hasOwn(files, path)) return files[path];
    throw new InputError(
      `An exercise needs the file ${quote(path)}. Give it with the page that sets the work.`,
    );
  };
}

export class Examiner {
  /** Students are marked one after another, so this serves a personal exercise too. */
  private latest?: Posed;
  readonly sealing?: Sealing;

  private constructor(
    readonly set: SetExercise,
    readonly exercise: Exercise,
    private readonly rules: Activity,
    private readonly inputs: unknown,
  ) {
    this.sealing = rules.sealing?.(inputs);
  }

  static async of(set: SetExercise, rules: Activity, readBuiltIn: Read): Promise<Examiner> {
    const exercise = readExercise(rules, set.options);
    return new Examiner(
      set,
      exercise,
      rules,
      await rules.load(exercise.options, readerFor(set, readBuiltIn)),
    );
  }

  /** Whether the entry was made on the very puzzle that this exercise sets the student. */
  poses({ attempt, best }: HandInEntry, student: string): boolean {
    return [attempt, v.is(bestSchema, best) && best.attempt]
      .filter(isAttempt)
      .filter(
        ({ activity, version }) => activity === this.rules.name && version <= this.rules.version,
      )
      .some((given) => given.digest === this.posedFor(student, given).digest);
  }

  /** The better of an entry's latest attempt and its best one. */
  mark({ attempt, best }: HandInEntry, who: Candidate): Outcome {
    if (this.sealing?.hasAnswers === false) return refused("sealed", NO_ANSWERS);
    // At a sealed exercise the last word counts, or a student would have two guesses.
    if (best === undefined || (this.sealing && attempt !== undefined))
      return this.markAttempt(attempt, who);
    const claim = v.safeParse(v.object({ score: v.number(), attempt: v.unknown() }), best);
    const earlier = claim.success
      ? this.markAttempt(claim.output.attempt, who, claim.output.score)
      : refused("damaged", "Its best attempt cannot be read.");
    if (attempt === undefined || earlier.mark === 1 || earlier.note === FORGED) return earlier;
    const isSame = claim.success && digest([attempt]) === digest([claim.output.attempt]);
    return isSame ? earlier : better(this.markAttempt(attempt, who), earlier);
  }

  private markAttempt(given: unknown, who: Candidate, claimed = 0): Outcome {
    try {
      return this.replay(parseAttempt(given), who, claimed);
    } catch (error) {
      // Moves from a file can be anything, and may find a fault in an activity's own code.
      const isPlain = error instanceof InputError;
      return refused("damaged", isPlain ? error.message : `It could not be replayed (${error}).`);
    }
  }

  private replay(attempt: Attempt, { student, steps }: Candidate, claimed: number): Outcome {
    const owner = ownerOfSeed(this.exercise.settings, attempt.seed) ?? student;
    if (owner !== student) {
      return refused("altered", `It was made under the student ID ${quote(owner)}.`);
    }
    const posed = this.posedFor(student, attempt);
    if (attempt.activity !== this.rules.name || attempt.digest !== posed.digest) {
      return refused("outdated", "The puzzle is not the one that is set now.");
    }
    if (!steps.spend()) return tooSlow("This student’s other attempts", STEP_LIMITS.student);
    try {
      const play = this.playOf(posed, attempt, steps);
      return claimed > play.score ? refused("altered", FORGED) : this.outcomeOf(play);
    } catch (error) {
      if (error instanceof TooSlow) return tooSlow("Its moves", STEP_LIMITS.attempt);
      if (!(error instanceof InputError)) throw error;
      return refused("altered", error.message);
    }
  }

  /** A program proves itself, so slow ones before it need not cost the student their mark. */
  private playOf(posed: Posed, attempt: Attempt, steps: Budget): Play {
    try {
      const allowance = stepBudget(STEP_LIMITS.attempt, steps);
      return Play.replay(this.rules, posed, attempt, { allowance });
    } catch (error) {
      if (!(error instanceof TooSlow)) throw error;
      const lastMove = { ...attempt, moves: attempt.moves.slice(-1) };
      const play = Play.replay(this.rules, posed, lastMove, { allowance: steps });
      if (!play.solved) throw error;
      return play;
    }
  }

  private outcomeOf(play: Play): Outcome {
    const { attempt, verdict, narration, help } = play;
    const { settings } = this.exercise;
    const writings = (help.revealed ? [] : (this.rules.writings?.(play.state) ?? [])).map(
      (writing) => ({ ...writing, share: writing.share * shareKept(settings, help) }),
    );
    const unsolved = writings.length > 0 ? "written" : "unfinished";
    const status = help.revealed ? "revealed" : play.solved ? "solved" : unsolved;
    const note = play.solved
      ? ""
      : withoutDelimiters(verdict.why || narration || "No move was made.");
    return { status, mark: markFor(settings, play), note, attempt, writings };
  }

  private posedFor(student: string, { version, seed: claimed }: Attempt): Posed {
    const { options, settings } = this.exercise;
    const seed = seedToReplay(settings, student, claimed);
    if (this.latest?.seed !== seed || this.latest.version !== version) {
      this.latest = poseFrom(this.rules, { options, seed, version }, this.inputs);
    }
    return this.latest;
  }
}

export const NO_ANSWERS =
  "Its answers were not published, so it has no mark here. Run “playproof mark” where they are.";

const FORGED = "It claims a score that its moves do not earn.";

function tooSlow(what: string, limit: number): Outcome {
  return refused("slow", `${what} take more than the limit of ${numeral(limit)} steps to replay.`);
}
