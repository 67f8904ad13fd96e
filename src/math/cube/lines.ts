import { errorOnLine, InputError } from "../../text/input-error.ts";

/** Reads each line that holds more than a comment, and says on which line any error is. */
export function readLines<T>(text: string, read: (line: string) => T): T[] {
  return text.split(/\r\n?|\n/).flatMap((whole, index) => {
    const line = whole.replace(/(#|\/\/).*/s, "").trim();
    try {
      return line ? [read(line)] : [];
    } catch (error) {
      throw error instanceof InputError ? errorOnLine(index + 1, error.message) : error;
    }
  });
}
