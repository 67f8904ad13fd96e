/** Tokens with their lines, for the formats that have a grammar. */
import { errorOnLine, type InputError } from "../../../text/input-error.ts";
import { quote } from "../../../text/words.ts";

export interface Token {
  /** The name of the group that matched, or "end". */
  readonly kind: string;
  readonly text: string;
  readonly line: number;
}

/**
 * Reads one token ahead. The pattern is sticky and has a named group for each kind of token. What
 * it matches outside any group, such as space and comments, is skipped.
 */
export class Tokens {
  next: Token;
  private offset = 0;

  constructor(
    private readonly source: string,
    private readonly pattern: RegExp,
    private line = 1,
  ) {
    this.next = this.scan();
  }

  get done(): boolean {
    return this.next.kind === "end";
  }

  take(): Token {
    const taken = this.next;
    this.next = this.scan();
    return taken;
  }

  /** Whether the next token is one of these marks of punctuation. */
  at(...marks: string[]): boolean {
    return this.next.kind === "mark" && marks.includes(this.next.text);
  }

  accept(...marks: string[]): boolean {
    const found = this.at(...marks);
    if (found) this.take();
    return found;
  }

  expect(mark: string): void {
    if (!this.accept(mark)) throw this.unexpected(quote(mark));
  }

  unexpected(wanted: string): InputError {
    const { line, text } = this.next;
    const found = this.done ? "the text ends" : `there is ${quote(text)}`;
    return errorOnLine(line, `${wanted} should come next, but ${found}.`);
  }

  private scan(): Token {
    while (this.offset < this.source.length) {
      const { line } = this;
      this.pattern.lastIndex = this.offset;
      const match = this.pattern.exec(this.source);
      if (!match) {
        const stray = this.source[this.offset];
        const fault = stray === '"' ? "is never closed" : "is out of place";
        throw errorOnLine(line, `${quote(stray)} ${fault}.`);
      }
      this.offset += match[0].length;
      if (this.offset < this.source.length) this.line += match[0].split("\n").length - 1;
      const group = Object.entries(match.groups ?? {}).find(([, text]) => text !== undefined);
      if (group) return { kind: group[0], text: group[1], line };
    }
    return { kind: "end", text: "", line: this.line };
  }
}
