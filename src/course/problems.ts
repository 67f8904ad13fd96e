import { InputError } from "../text/input-error.ts";

/** Something that an author must mend. */
export interface Problem {
  readonly file: string;
  readonly line: number;
  readonly message: string;
}

export type Report = (line: number, message: string) => void;

/** Reports a problem at the place where this text stands in the page. */
export type ReportNear = (text: string, message: string, offset?: number) => void;

/** Every problem at once, so that one build shows all that is wrong. */
export class ProblemsError extends InputError {
  constructor(problems: readonly Problem[]) {
    const inOrder = problems.toSorted((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
    const lines = inOrder.map(({ file, line, message }) => `${file}:${line}: ${message}`);
    super([...new Set(lines)].join("\n"));
  }
}

/** The line, from 1, of a position in a text. */
export function lineAt(text: string, position: number): number {
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < position; at = text.indexOf("\n", at + 1))
    line++;
  return line;
}

/** The line of a position in some text of the page. Text that was indented is found by that one line. */
export function lineNear(source: string, text: string, offset = 0): number {
  const whole = source.indexOf(
    text.includes("\n") || !source.includes(`{${text}}`) ? text : `{${text}}`,
  );
  if (whole >= 0) return lineAt(source, whole + Math.max(0, offset));
  return lineAt(source, source.indexOf(text.split("\n")[lineAt(text, offset) - 1].trim()));
}
