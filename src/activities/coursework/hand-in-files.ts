/** The hand-ins in a submitted file: the file itself, or any that were pasted into a platform's text box. */
import { DomUtils, parseDocument } from "htmlparser2";
import { InputError } from "../../text/input-error.ts";
import { decode, garbledLine, NOT_TEXT } from "../../text/text-file.ts";
import { checkHandInSize } from "./hand-in.ts";
import type { Submission } from "./submissions.ts";

const OPENING = /(?=\{\s*"kind"\s*:\s*"playproof-hand-in")/;

export function handInTexts({ path, bytes }: Submission): string[] {
  const content = bytes();
  checkHandInSize(content.length);
  const text = decode(content).trim();
  if (text === "") throw new InputError("It is empty.");
  const isPage = /\.html?$/i.test(path) || text.startsWith("<");
  // An editor puts no-break spaces where there were several together.
  const plain = isPage ? DomUtils.textContent(parseDocument(text)).replaceAll("\u00A0", " ") : text;
  const pasted = plain.split(OPENING).filter((piece) => piece.search(OPENING) === 0);
  if (!plain.includes("playproof-hand-in")) throw new InputError("It is not a hand-in.");
  if (garbledLine(plain) > 0) throw new InputError(NOT_TEXT);
  if (pasted.length > 0) return pasted.map((piece) => piece.slice(0, piece.lastIndexOf("}") + 1));
  return [plain];
}

/** Blackboard adds one to every submission. It holds whatever was typed in the text box. */
export function isReceipt(path: string): boolean {
  return /_attempt_\d{4}(-\d\d){5}\.txt$/.test(path);
}

export function nameOnReceipt({ path, bytes }: Submission): string | undefined {
  try {
    return isReceipt(path) ? /^Name: (.+) \(/.exec(decode(bytes()))?.[1] : undefined;
  } catch {
    return undefined;
  }
}
