/** What a widget's folder exports, and what the shell gives to its view. */
import type { ComponentChildren } from "preact";
import type { Definition, Hint, Rules, Sourced, Verdict } from "../activities/activity.ts";
import type { RawOptions } from "../activities/options.ts";
import type { Budget } from "../math/budget.ts";
import type { Services } from "./shell/services.ts";

/** The exports of `index.ts`. The build, the command and the worker import it, so it has no DOM. */
export interface Entry {
  /** An activity with its solver, or an explorer. */
  readonly subject: Definition;
  /** Draws the puzzle for print and for pages without JavaScript. It has no style sheet. */
  Figure(props: FigureProps): ComponentChildren;
  readonly tasks?: Tasks;
  /** The room that a chapter holds for the widget until it starts, if it is not the usual. */
  heights?(props: FigureProps): Heights;
}

/** The height of a widget below its prompt, in pixels, on a laptop and on a phone. */
export type Heights = readonly [wide: number, narrow: number];

export interface FigureProps<Options = unknown, Inputs = unknown, State = unknown> {
  readonly options: Options;
  readonly inputs: Inputs;
  /** An explorer has none. */
  readonly state: State;
}

/** Slow calls of a widget's own, which its view runs in a worker with `useTasks`. */
export type Tasks = Readonly<
  Record<string, (input: never, budget: Budget, share: (partial: unknown) => void) => unknown>
>;

/** The default export of `widget.tsx`, which is all that a page loads in order to start. */
export type Widget = ActivityWidget | ExplorerWidget;

interface Look {
  /** CSS for the widget's shadow root. */
  readonly styles: readonly string[];
  /** The help panel: the task and the controls, for a newcomer. */
  Help(): ComponentChildren;
}

export interface ActivityWidget<
  Options = object,
  Inputs = unknown,
  Puzzle = unknown,
  State = unknown,
  Move = unknown,
> extends Look {
  readonly rules: Rules<Options, Inputs, Puzzle, State, Move>;
  View(props: ViewProps<State, Move>): ComponentChildren;
  readonly editor?: Editor<Options, State>;
  /**
   * For moves whose judging needs late code or a worker. The shell awaits it before it plays moves
   * that the view did not make: saved ones, a link's, a script's or a solution's. They are unchecked.
   * It may give a finding for each, which `apply` then gets.
   */
  prepare?(
    puzzle: Puzzle,
    moves: readonly unknown[],
    run: Services["run"],
  ): Promise<readonly unknown[]> | Promise<void>;
}

export interface ExplorerWidget<Options = object, Inputs = unknown> extends Look {
  readonly subject: Definition<Options, Inputs>;
  View(props: ExplorerProps<Options, Inputs>): ComponentChildren;
}

export interface ViewProps<State = unknown, Move = unknown> {
  readonly state: State;
  readonly verdict: Verdict;
  /** Whether moves are barred: the puzzle is over, or a solution is being stepped through. */
  readonly locked: boolean;
  /** Whether the lecturer has limited help, so that no tool should be offered that might do the work. */
  readonly guarded?: boolean;
  /** The hint on show, for the view to point at. */
  readonly hint?: Hint<Move>;
  /** While a solution is being stepped through, the move that comes next. */
  readonly upcoming?: Move;
  /** Says whether the move was played. If it was refused, the shell shows why. */
  play(move: Move, finding?: unknown): boolean;
}

export interface ExplorerProps<Options = object, Inputs = unknown> {
  readonly options: Sourced<Options>;
  readonly inputs: Inputs;
  readonly seed: string;
}

/** Lets a reader set their own puzzle. */
export interface Editor<Options = object, State = unknown> {
  readonly label: string;
  isOffered(options: Options): boolean;
  load(): Promise<{ Editor(props: EditorProps<Options, State>): ComponentChildren }>;
}

export interface EditorProps<Options = object, State = unknown> {
  readonly options: Sourced<Options>;
  readonly state: State;
  /** Poses the puzzle that these options give. Rejects with an `InputError` if there is none. */
  done(options: RawOptions): Promise<void>;
  cancel(): void;
}
