/** Something is wrong with what a person wrote. The message says what, in words meant for them. */
export class InputError extends Error {
  override name = "InputError";
}

/** An error on a line of the text being read. Lines count from 1. */
export class LineError extends InputError {
  /** The cause, for a message that gives the line in its own way. */
  readonly sentence: string;

  constructor(
    readonly line: number,
    cause: string,
  ) {
    super(`line ${line}: ${cause}`);
    this.sentence = cause.charAt(0).toUpperCase() + cause.slice(1);
  }
}

export function errorOnLine(line: number, cause: string): InputError {
  return new LineError(line, cause);
}

/** The result of some work, or what was wrong with its input. */
export function orFault<T>(work: () => T): T | InputError {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** What to tell a person about anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
