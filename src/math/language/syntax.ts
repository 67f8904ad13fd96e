/** From text to a tree that holds only what has meaning: no comments, keywords or punctuation. */
import type { SyntaxNode } from "@lezer/common";
import { numeral } from "../../text/words.ts";
import { explain } from "./explain.ts";
import { LIMITS, ProgramError, type Span } from "./machine.ts";
import { parser } from "./parser.ts";

export interface Node extends Span {
  /** Its name in the grammar. */
  readonly type: string;
  readonly text: string;
  readonly parts: readonly Node[];
}

const SPELLINGS = new Map(
  Object.entries({
    "**": "^",
    "×": "*",
    "·": "*",
    "÷": "/",
    "%": "mod",
    "−": "-",
    "–": "-",
    "…": "..",
    "≠": "!=",
    "≤": "<=",
    "≥": ">=",
  }),
);

/** The usual spelling of an operator. */
export function symbolOf({ text }: Node): string {
  return text.startsWith("not") ? "not in" : (SPELLINGS.get(text) ?? text);
}

export function lineOf(source: string, { from }: Span): number {
  return source.slice(0, from).split("\n").length;
}

const PARSERS = { Program: parser, Formula: parser.configure({ top: "Formula" }) };

/** Throws a `ProgramError` for the first mistake. */
export function parse(source: string, top: keyof typeof PARSERS): Node {
  if (source.length > LIMITS.characters) {
    const message = `A program has at most ${numeral(LIMITS.characters)} characters.`;
    throw new ProgramError(message, { from: LIMITS.characters, to: source.length });
  }
  const tree = PARSERS[top].parse(source);
  const cursor = tree.cursor();
  do {
    if (cursor.type.isError) throw explain(source, cursor.from);
  } while (cursor.next());

  function simplify(node: SyntaxNode, depth: number): Node {
    const { name: type, from, to } = node;
    if (depth > LIMITS.nesting) {
      throw new ProgramError("This is too deeply nested. Split it into steps.", { from, to });
    }
    const parts: Node[] = [];
    for (let child = node.firstChild; child; child = child.nextSibling) {
      const meaningful = /^[A-Z]/.test(child.name) && child.name !== "Comment";
      if (meaningful) parts.push(simplify(child, depth + 1));
    }
    return { type, from, to, text: source.slice(from, to), parts };
  }
  return simplify(tree.topNode, 0);
}
