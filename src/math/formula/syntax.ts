/** From text to the grammar's tree. */
import type { SyntaxNode } from "@lezer/common";
import { InputError } from "../../text/input-error.ts";
import { quote } from "../../text/words.ts";
import type { Context } from "./context.ts";
import { parser } from "./parser.ts";
import { type Token, tokenise } from "./tokens.ts";
import { KINDS } from "./vocabulary.ts";

export interface Node {
  /** Its name in the grammar. */
  readonly type: string;
  readonly parts: readonly Node[];
  readonly first: Token;
  readonly last: Token;
}

export function outOfPlace({ text }: Token): InputError {
  return new InputError(`${quote(text)} is out of place.`);
}

/** Gives a `Chain` or a `Summation`. */
export function parse(text: string, context: Context): Node {
  const tokens = tokenise(text, context);
  // A spreadsheet's formula begins with an equals sign.
  if (tokens[0]?.value === "=") tokens.shift();
  if (tokens.length === 0) throw new InputError("Type a number or a formula.");

  const tree = parser.parse(tokens.map(({ kind }) => KINDS[kind]).join(""));
  const cursor = tree.cursor();
  do {
    if (!cursor.type.isError) continue;
    const token = tokens[cursor.from];
    throw token ? outOfPlace(token) : new InputError("The formula stops too soon.");
  } while (cursor.next());

  function nodeOf({ name, from, to, firstChild }: SyntaxNode): Node {
    const parts: Node[] = [];
    for (let child = firstChild; child; child = child.nextSibling) parts.push(nodeOf(child));
    return { type: name, parts, first: tokens[from], last: tokens[to - 1] };
  }
  return nodeOf(tree.topNode).parts[0];
}
