/** One run of a program: its variables, and the budgets that make sure that it ends. */
import { InputError } from "../../text/input-error.ts";
import { numeral } from "../../text/words.ts";
import { isInteger, type Meter, type Value } from "./values.ts";

/** These are part of what a mark means, so they are the same everywhere. */
export const LIMITS = {
  characters: 10_000,
  /** On one element. Making a list costs a step for each item, so this bounds all memory too. */
  steps: 1_000_000,
  calls: 200,
  /** In one list, set or string. */
  items: 100_000,
  digits: 2000,
  /** Of lists in lists, and of the program's own brackets and blocks. */
  nesting: 100,
};

export interface Span {
  readonly from: number;
  readonly to: number;
}

/** A mistake in a program, or a budget that it broke. */
export class ProgramError extends InputError {
  constructor(
    message: string,
    readonly span: Span,
  ) {
    super(message);
  }
}

/** The program needed more steps or more memory than it may have. */
export class OverBudget extends ProgramError {}

export class OutOfSteps extends OverBudget {
  constructor(
    span: Span,
    /** How often the loop at the span had gone round. */
    readonly laps = 0,
  ) {
    super(
      laps > 0
        ? `This loop had gone round ${numeral(laps)} times when it was stopped. Does it ever end?`
        : "The program took too many steps, and was stopped here.",
      span,
    );
  }
}

/** A place for each variable. It is empty until the variable is given a value. */
export type Frame = (Value | undefined)[];

/** Is called after each step that a person would count as one. */
export type Watcher = (span: Span, note: string, names: readonly string[], frame: Frame) => void;

export class Machine implements Meter {
  steps = 0;
  calls = 0;
  globals: Frame = [];
  /** The largest number that any operator or function has given, without its sign. */
  largest = 0;
  /** Is shown each list that the library makes of all the objects of a kind. */
  onListing?: (objects: readonly Value[]) => void;
  /** Why the latest property to be tested holds or fails. */
  witness?: string;
  /** What is being worked out, for errors to point at. */
  at: Span = { from: 0, to: 0 };

  constructor(
    private readonly mostSteps = LIMITS.steps,
    readonly watch?: Watcher,
  ) {}

  fail(message: string): never {
    throw new ProgramError(message, this.at);
  }

  spend(steps: number): void {
    this.steps += steps;
    if (this.steps > this.mostSteps) throw new OutOfSteps(this.at);
  }

  noted(value: Value): Value {
    if (isInteger(value)) this.largest = Math.max(this.largest, Math.abs(Number(value)));
    return value;
  }

  /** Is called before a list, a set or a string is made. */
  allocate(items: number): void {
    if (items > LIMITS.items) {
      throw new OverBudget(
        `This needs too much memory: a list, a set or a string holds at most ${numeral(LIMITS.items)} items.`,
        this.at,
      );
    }
    this.spend(items);
  }

  visit(depth: number): void {
    if (depth > LIMITS.nesting) this.fail(`These lists are nested over ${LIMITS.nesting} deep.`);
    this.spend(1);
  }
}
