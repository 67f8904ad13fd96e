import * as v from "valibot";
import { type Budget, stepBudget } from "../math/budget.ts";
import { InputError } from "../text/input-error.ts";
import { numeral } from "../text/words.ts";
import { RefusedMove, type Rules, type Verdict } from "./activity.ts";
import { type Attempt, EXERCISE_CHANGED, type Help, MOST_MOVES, mostHelp } from "./attempt.ts";
import type { Posed } from "./pose.ts";

/** Part of what a mark means, so it is the same everywhere. */
const JUDGING_STEPS = 50_000_000;

export class TooSlow extends InputError {}

/** A state, and the way to it. Positions share their past, so a move copies nothing. */
interface Position<State, Move> {
  readonly state: State;
  readonly verdict: Verdict;
  readonly depth: number;
  readonly last?: { readonly move: Move; readonly from: Position<State, Move> };
}

interface Replaying {
  /** All the judging is charged to it, and no move is begun once it has run out. */
  readonly allowance?: Budget;
  /** What a worker found about each move. */
  readonly findings?: readonly unknown[];
}

type RulesFor<State, Move> = Rules<object, unknown, unknown, State, Move>;

/** A puzzle in play, with its history. It is immutable: each change gives a new one. */
export class Play<State = unknown, Move = unknown> {
  private constructor(
    readonly rules: RulesFor<State, Move>,
    readonly posed: Posed,
    readonly help: Help,
    private readonly position: Position<State, Move>,
    /** The positions that were undone, the next to be redone last. */
    private readonly undone: readonly Position<State, Move>[],
  ) {}

  static start<State, Move>(rules: RulesFor<State, Move>, posed: Posed): Play<State, Move> {
    const state = rules.start(posed.puzzle);
    const verdict = rules.judge(state, stepBudget(JUDGING_STEPS));
    return new Play(rules, posed, { hints: 0, revealed: false }, { state, verdict, depth: 0 }, []);
  }

  /** Trusts nothing in the attempt but its moves and its record of help. */
  static replay<State, Move>(
    rules: RulesFor<State, Move>,
    posed: Posed,
    attempt: Attempt,
    { allowance, findings }: Replaying = {},
  ): Play<State, Move> {
    if (attempt.activity !== rules.name || attempt.digest !== posed.digest) {
      throw new InputError(EXERCISE_CHANGED);
    }
    let play = Play.start(rules, posed);
    for (const [index, move] of attempt.moves.entries()) {
      // An answer that an earlier version misread may now end the puzzle sooner.
      if (play.solved && play.over && attempt.version < rules.version) break;
      if (allowance && !allowance.spend()) throw new TooSlow();
      try {
        play = play.after(move, findings?.[index], allowance);
      } catch (error) {
        if (!(error instanceof RefusedMove)) throw error;
        throw new InputError(`Move ${index + 1} cannot be played. ${error.message}`);
      }
    }
    // Wrong answers are not counted again, since they may date from before they cost anything.
    return new Play(rules, posed, attempt.help, play.position, []);
  }

  get state(): State {
    return this.position.state;
  }

  get verdict(): Verdict {
    return this.position.verdict;
  }

  get solved(): boolean {
    return this.verdict.status === "solved";
  }

  get over(): boolean {
    return (this.solved && !this.verdict.isProvisional) || this.verdict.status === "lost";
  }

  get score(): number {
    return this.help.revealed ? 0 : this.verdict.score;
  }

  get moves(): Move[] {
    const moves: Move[] = [];
    for (let { last } = this.position; last; last = last.from.last) moves.push(last.move);
    return moves.reverse();
  }

  /** The play at the start, and after each move. */
  get history(): Play<State, Move>[] {
    const positions = [this.position];
    for (let { last } = this.position; last; last = last.from.last) positions.push(last.from);
    return positions.reverse().map((position) => this.at(position, []));
  }

  get attempt(): Attempt {
    const { version, options, seed, digest } = this.posed;
    const { rules, moves, help } = this;
    return {
      format: 1,
      activity: rules.name,
      version,
      options: { ...options },
      seed,
      digest,
      moves,
      help,
    };
  }

  /** What the latest move did. */
  get narration(): string {
    const { last, state } = this.position;
    return last ? this.rules.describe(last.from.state, last.move, state) : "";
  }

  get begun(): boolean {
    return this.position.depth > 0;
  }

  get canUndo(): boolean {
    const { last } = this.position;
    return last !== undefined && !this.rules.isFinal?.(last.move);
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  /** Throws a `RefusedMove` that says why, if the move cannot be played. */
  after(given: unknown, finding?: unknown, allowance?: Budget): Play<State, Move> {
    const { rules, position: from } = this;
    const parsed = v.safeParse(rules.move, given);
    if (!parsed.success) throw new RefusedMove(`That is not a move of ${rules.name}.`);
    if (this.over) {
      throw new RefusedMove("This puzzle is finished. Undo or start again to play on.");
    }
    if (from.depth >= MOST_MOVES) {
      throw new RefusedMove(`An attempt holds at most ${numeral(MOST_MOVES)} moves. Start again.`);
    }
    const move = parsed.output;
    const state = rules.apply(from.state, move, finding);
    const verdict = rules.judge(state, stepBudget(JUDGING_STEPS, allowance));
    const next = this.at({ state, verdict, depth: from.depth + 1, last: { move, from } }, []);
    return rules.isWrong?.(from.state, move, state) ? next.withHelp({ wrong: 1 }) : next;
  }

  undo(): Play<State, Move> {
    const { last } = this.position;
    return last && this.canUndo ? this.at(last.from, [...this.undone, this.position]) : this;
  }

  redo(): Play<State, Move> {
    const next = this.undone.at(-1);
    return next ? this.at(next, this.undone.slice(0, -1)) : this;
  }

  /** Back to the start. One redo brings everything back, in case it was a slip. */
  reset(): Play<State, Move> {
    let first = this.position;
    while (first.last) first = first.last.from;
    return this.begun ? this.at(first, [...this.undone, this.position]) : this;
  }

  /** With this much more help. */
  withHelp({ hints = 0, revealed = false, wrong = 0 }: Partial<Help>): Play<State, Move> {
    const { help } = this;
    return this.withHelpOf({
      hints: help.hints + hints,
      revealed,
      wrong: (help.wrong ?? 0) + wrong,
    });
  }

  /** With at least as much help as another attempt at the puzzle had. */
  withHelpOf(other: Help): Play<State, Move> {
    const help = mostHelp(this.help, other);
    return new Play(this.rules, this.posed, help, this.position, this.undone);
  }

  private at(
    position: Position<State, Move>,
    undone: readonly Position<State, Move>[],
  ): Play<State, Move> {
    return new Play(this.rules, this.posed, this.help, position, undone);
  }
}
